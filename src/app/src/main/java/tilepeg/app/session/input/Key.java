package tilepeg.app.session.input;

import tilepeg.app.text.Printable;

/** A key press, by the name that the console gives it in every front end: {@code A}, {@code Left}, {@code Ctrl+Z}. */
public record Key(String name) {
    public static final Key ENTER = new Key("Enter");
    public static final Key ESC = new Key("Esc");
    public static final Key BACKSPACE = new Key("Backspace");

    /** Stands for a key where the player dragged the mouse. */
    public static final Key DRAG = new Key("Drag");

    /** Stands for a key where the player used a button or the menu. */
    public static final Key CLICK = new Key("Click");

    /** Stands for a key where the coach moved. */
    public static final Key AUTO = new Key("Auto");

    /** Stands for a key where the player used a window's close button. */
    public static final Key CLOSE = new Key("Close");

    private static final int DELETE = 0x7F;

    /** The key that types a character. */
    public static Key typing(int character) {
        return switch (character) {
            case '\r', '\n' -> ENTER;
            case '\b', DELETE -> BACKSPACE;
            case 0x1B -> ESC;
            case '\t' -> new Key("Tab");
            case ' ' -> new Key("Space");
            default -> new Key(nameOf(character));
        };
    }

    @Override
    public String toString() {
        return name;
    }

    private static String nameOf(int character) {
        if (character < ' ') {
            return "Ctrl+" + (char) ('@' + character);
        }
        if (!Printable.isVisible(character)) {
            return Printable.code(character);
        }
        int upper = Character.toUpperCase(character);
        // The long s has a plain S for its capital, and must not pass for that key.
        return Character.toString(character > DELETE && upper < DELETE ? character : upper);
    }
}
