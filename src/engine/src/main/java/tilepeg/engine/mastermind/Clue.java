package tilepeg.engine.mastermind;

import java.util.List;
import java.util.stream.IntStream;
import tilepeg.engine.game.BadInputException;

/** A guess with the feedback that it got. */
public record Clue(Code guess, Feedback feedback) {
    /** The rows, counted from 0, by which a code cannot be the secret. */
    public static IntStream rulingOut(Code code, List<Clue> clues) {
        return IntStream.range(0, clues.size()).filter(row -> !clues.get(row).admits(code));
    }

    /** Reads one clue, in any form that {@link ClueReader} knows. */
    public static Clue parse(Rules rules, String text) {
        List<Clue> clues = ClueReader.read(rules, text);
        if (clues.size() != 1) {
            throw new BadInputException("clues.form", BadInputException.excerpt(text));
        }
        return clues.get(0);
    }

    public boolean isMatch() {
        return feedback.black() == guess.pegs();
    }

    /** Whether a code could be the secret, as far as this clue goes. */
    public boolean admits(Code code) {
        return Feedback.of(code, guess).equals(feedback);
    }

    /** The form that {@link #parse} reads. */
    @Override
    public String toString() {
        return guess + "=" + feedback.black() + "," + feedback.white();
    }
}
