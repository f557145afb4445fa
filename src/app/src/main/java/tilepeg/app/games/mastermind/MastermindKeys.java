package tilepeg.app.games.mastermind;

import java.util.List;
import java.util.stream.Stream;
import tilepeg.app.input.Action;
import tilepeg.app.input.KeyNote;
import tilepeg.app.text.Words;

/** The keys of Mastermind, and of making a code for the coach. */
public final class MastermindKeys {
    public static final Action PLACE = Action.of("place", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0");
    public static final Action SUBMIT = Action.of("submit", "Enter");
    public static final Action TAKE_OUT = Action.of("take-out", "Backspace");
    public static final Action CLEAR_HOLE = Action.of("clear-hole", "Delete");
    public static final Action HOLE_LEFT = Action.of("hole-left", "Left");
    public static final Action HOLE_RIGHT = Action.of("hole-right", "Right");
    public static final Action ROW_UP = Action.of("row-up", "Up");
    public static final Action ROW_DOWN = Action.of("row-down", "Down");

    public static final List<KeyNote> FILLING = List.of(
            KeyNote.of(PLACE),
            KeyNote.of("mastermind.keys.submit", SUBMIT),
            KeyNote.of(TAKE_OUT),
            KeyNote.of("mastermind.keys.hole", HOLE_LEFT, HOLE_RIGHT));

    public static final List<KeyNote> PLAYING = Stream.concat(
                    FILLING.stream(), Stream.of(KeyNote.of("mastermind.keys.copy", ROW_UP, ROW_DOWN)))
            .toList();

    private MastermindKeys() {}

    /** Its key is an initial in the player's language. No screen that has it prints console lines. */
    public static Action addBlack() {
        return Action.of("add-black", Words.of("key.black"));
    }

    /** See {@link #addBlack}. */
    public static Action addWhite() {
        return Action.of("add-white", Words.of("key.white"));
    }

    public static List<KeyNote> making() {
        return List.of(
                KeyNote.of(addBlack()),
                KeyNote.of(addWhite()),
                KeyNote.of(PLACE),
                KeyNote.of(TAKE_OUT),
                KeyNote.of("mastermind.keys.correct", ROW_UP, ROW_DOWN));
    }
}
