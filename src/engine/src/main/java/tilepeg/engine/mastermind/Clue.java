package tilepeg.engine.mastermind;

/** A guess with the feedback that it got. */
public record Clue(Code guess, Feedback feedback) {
    public boolean isMatch() {
        return feedback.black() == guess.pegs();
    }
}
