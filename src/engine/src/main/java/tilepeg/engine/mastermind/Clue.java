package tilepeg.engine.mastermind;

import java.util.List;
import java.util.stream.IntStream;

/** A guess with the feedback that it got. */
public record Clue(Code guess, Feedback feedback) {
    /** The rows, counted from 0, by which a code cannot be the secret. */
    public static IntStream rulingOut(Code code, List<Clue> clues) {
        return IntStream.range(0, clues.size()).filter(row -> !clues.get(row).admits(code));
    }

    public boolean isMatch() {
        return feedback.black() == guess.pegs();
    }

    /** Whether a code could be the secret, as far as this clue goes. */
    public boolean admits(Code code) {
        return Feedback.of(code, guess).equals(feedback);
    }

    /** A form that {@link ClueReader} reads. */
    @Override
    public String toString() {
        return guess + "=" + feedback.black() + "," + feedback.white();
    }
}
