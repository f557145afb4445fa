package tilepeg.app.desktop.window;

import java.util.stream.Stream;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.input.Action;

/** The actions that the window has on every screen, and those that several screens share. */
public final class WindowActions {
    public static final Action MENU = Action.of("menu", "Ctrl+M");
    public static final Action SHORTCUTS = Action.of("shortcuts", "F1", "Ctrl+/");
    public static final Action FULL_SCREEN = Action.of("full-screen", "F11");
    public static final Action BACK = Action.of("back", "Ctrl+B");
    public static final Action HIDE_NOTICE = Action.of("hide-the-notice", "Ctrl+D");
    public static final Action HOME = Action.of("home", "Ctrl+0");
    public static final Action TODAY = Action.of("today", "Ctrl+8");
    public static final Action LEARN = Action.of("train", "Ctrl+9");
    public static final Action ANALYSE = Action.of("analyse", "Ctrl+A");
    public static final Action LIBRARY = Action.of("library", "Ctrl+L");
    public static final Action PROGRESS = Action.of("statistics", "Ctrl+T");
    public static final Action SETTINGS = Action.of("settings", "Ctrl+,");

    /** macOS keeps Cmd+H for itself. */
    public static final Action HINT = Action.of("hint", Keys.MAC ? "Ctrl+J" : "Ctrl+H");

    public static final Action REVIEW = Action.of("review", "Ctrl+E");
    public static final Action CHALLENGE = Action.of("copy-as-a-challenge", "Ctrl+C");
    public static final Action EXPLORE = Action.of("explore", "Ctrl+X");
    public static final Action NEW_GAME = Action.of("new-game", "Ctrl+N");
    public static final Action OTHER_GAME = Action.of("other-game", "Ctrl+G");
    public static final Action HOW_TO_PLAY = Action.of("how-to-play", "Ctrl+I");
    public static final Action PASTE_A_GAME = Action.of("paste-a-game", "Ctrl+V");
    public static final Action PLAY_FROM_HERE = Action.of("play-from-here", "Ctrl+P");
    public static final Action PLAY_BACK = Action.of("play-back", "Space");
    public static final Action PREVIOUS = Action.of("previous", "Left");
    public static final Action NEXT = Action.of("next", "Right");
    public static final Action PREVIOUS_SPLIT = Action.of("previous-split", "Ctrl+Left");
    public static final Action NEXT_SPLIT = Action.of("next-split", "Ctrl+Right");
    public static final Action FIRST = Action.of("first-move", "Home");
    public static final Action LAST = Action.of("last-move", "End");

    private WindowActions() {}

    /** Whether a place, by its id, is one of the few at the foot of a narrow window. */
    static boolean isOnTheBar(String place) {
        return Stream.of(HOME, TODAY, LEARN, PROGRESS).map(Action::id).anyMatch(place::equals);
    }
}
