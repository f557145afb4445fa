package tilepeg.app.text;

import java.util.Locale;

/** Makes text from a user or a file safe to show: nothing in it can steer a terminal or hide from the reader. */
public final class Printable {
    private Printable() {}

    /** The text, with each character that would not show as itself replaced by its code in angle brackets. */
    public static String of(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(character -> {
            if (character == ' ' || isVisible(character)) {
                safe.appendCodePoint(character);
            } else {
                safe.append('<').append(code(character)).append('>');
            }
        });
        return safe.toString();
    }

    public static boolean isVisible(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.PRIVATE_USE,
                    Character.UNASSIGNED,
                    Character.SPACE_SEPARATOR,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> true;
        };
    }

    public static String code(int character) {
        return String.format(Locale.ROOT, "U+%04X", character);
    }
}
