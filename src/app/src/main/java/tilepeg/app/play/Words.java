package tilepeg.app.play;

import org.jspecify.annotations.Nullable;

/** Small pieces of English that messages share. */
public final class Words {
    private Words() {}

    /** A number with its noun: "1 move", "2 moves", "3 guesses". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }

    /** A console message as a sentence for the screen, with a capital and a full stop. */
    public static String sentence(@Nullable String message) {
        if (message == null || message.isEmpty()) {
            return "";
        }
        return Character.toUpperCase(message.charAt(0)) + Printable.of(message.substring(1)) + ".";
    }
}
