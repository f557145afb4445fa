package tilepeg.app.input;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Printable;
import tilepeg.engine.game.Phrase;

/** A key press, by the name that the console gives it in every front end: {@code A}, {@code Left}, {@code Ctrl+Z}. */
public record Key(String name) {
    public static final Key ENTER = new Key("Enter");
    public static final Key ESC = new Key("Esc");
    public static final Key TAB = new Key("Tab");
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

    /** The keys that have a word on them, which differs between languages. */
    private static final Set<String> WORDED = Set.of(
            "ctrl",
            "shift",
            "enter",
            "esc",
            "backspace",
            "delete",
            "space",
            "tab",
            "left",
            "right",
            "up",
            "down",
            "pageup",
            "pagedown",
            "home",
            "end");

    /** What the digit row types without Shift in France, and then in Belgium, from its 1 to its 0. */
    private static final List<String> AZERTY_ROWS = List.of("&É\"'(-È_ÇÀ", "&É\"'(§È!ÇÀ");

    /** The key that types a character. */
    public static Key typing(int character) {
        return switch (character) {
            case '\r', '\n' -> ENTER;
            case '\b', DELETE -> BACKSPACE;
            case 0x1B -> ESC;
            case '\t' -> TAB;
            case ' ' -> new Key("Space");
            default -> new Key(nameOf(character));
        };
    }

    /** The name for a player to read. */
    public Phrase label() {
        return Stream.of(name.split("\\+(?=.)"))
                .map(part -> WORDED.contains(part.toLowerCase(Locale.ROOT))
                        ? Phrase.of("key." + part.toLowerCase(Locale.ROOT))
                        : Messages.verbatim(part))
                .reduce((held, pressed) -> Phrase.of("key.chord", held, pressed))
                .orElseThrow();
    }

    /** The digit that shares this key on an AZERTY keyboard, with the same modifiers. */
    public Optional<Key> asDigit() {
        int last = name.length() - 1;
        return AZERTY_ROWS.stream()
                .map(row -> row.indexOf(name.charAt(last)))
                .filter(place -> place >= 0)
                .findFirst()
                .map(place -> new Key(name.substring(0, last) + (place + 1) % 10));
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
