package tilepeg.app.play;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.Origin;
import tilepeg.app.storage.Spelling;

/** Small pieces of English that messages share. */
public final class Words {
    private Words() {}

    /** A number with its noun: "1 move", "2 moves", "3 guesses". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }

    /** A console message as a sentence for the screen, with a capital and a full stop. */
    public static String sentence(@Nullable String message) {
        return message == null || message.isEmpty() ? "" : capital(Printable.of(message)) + ".";
    }

    public static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** What sets a stored game apart from an ordinary one. */
    public static List<String> marks(Entry entry) {
        List<String> marks = new ArrayList<>();
        if (entry.origin() != Origin.PLAYED) {
            marks.add(Spelling.of(entry.origin()));
        }
        if (entry.assisted()) {
            marks.add("assisted");
        }
        return marks;
    }

    /** A number with so many decimals, and never a minus before a zero. */
    public static String decimal(double number, int places) {
        return BigDecimal.valueOf(number).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }

    /** The same, with a plus before a positive number. */
    public static String signed(double number, int places) {
        String text = decimal(number, places);
        return new BigDecimal(text).signum() > 0 ? "+" + text : text;
    }

    /** A whole number with its thousands set apart. */
    public static String grouped(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }
}
