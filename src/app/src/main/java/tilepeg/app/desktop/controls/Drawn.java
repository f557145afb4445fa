package tilepeg.app.desktop.controls;

/** Marks the parts of a text that {@link Prose} has a game draw. */
public final class Drawn {
    private static final String MARK = "\u2016";

    private Drawn() {}

    public static String of(String part) {
        return MARK + part + MARK;
    }

    /** The text as a screen reader gets it. */
    static String plain(String marked) {
        return marked.replace(MARK, "");
    }

    /** Words and drawn parts in turn. */
    static String[] parts(String marked) {
        return marked.split(MARK, -1);
    }
}
