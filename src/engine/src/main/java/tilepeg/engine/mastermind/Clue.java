package tilepeg.engine.mastermind;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tilepeg.engine.game.BadInputException;

/** A guess with the feedback that it got. */
public record Clue(Code guess, Feedback feedback) {
    private static final Pattern FORM = Pattern.compile("([^=]+)=(\\d{1,2}),(\\d{1,2})");

    /** Reads the form {@code GUESS=BLACK,WHITE}. */
    public static Clue parse(Rules rules, String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new BadInputException("clues.form", BadInputException.excerpt(text));
        }
        Feedback feedback = new Feedback(Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(3)));
        return new Clue(rules.parse(parts.group(1)), feedback);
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
