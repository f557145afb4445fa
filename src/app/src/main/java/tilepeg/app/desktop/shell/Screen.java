package tilepeg.app.desktop.shell;

import java.util.List;
import java.util.Optional;
import javafx.scene.Parent;
import tilepeg.app.play.Key;
import tilepeg.app.play.Prompt;

/** What fills the window below the header. */
public interface Screen {
    /** Keys that a screen handles itself, for the sheet of shortcuts. */
    record KeyNote(String keys, String meaning) {}

    String title();

    Parent view();

    /** What this screen adds to the menu. The shell also runs each action on its shortcut. */
    default List<Action> actions() {
        return List.of();
    }

    default List<KeyNote> keyNotes() {
        return List.of(new KeyNote("Tab, arrows", "Move between controls, and choose"));
    }

    /** Offers a key to the screen before anything else sees it. True if the screen used it. */
    default boolean press(Key key) {
        return false;
    }

    /** Tells the screen that a key which it did not use ran an action. */
    default void keyRan(Key key, Action action) {}

    /** Tells the screen about any other key that it did not use or was not offered. */
    default void keyPassed(Key key) {}

    /** The prompt of the game on this screen, which reports its questions on the console. */
    default Optional<Prompt> prompt() {
        return Optional.empty();
    }

    /** Whether Esc goes back, as Ctrl+B does everywhere. */
    default boolean leavesOnEsc() {
        return true;
    }

    /** Gives the keyboard's focus to where the player is likely to want it. */
    default void focus() {
        Focus.first(view());
    }

    default void shown() {}

    default void hidden() {}
}
