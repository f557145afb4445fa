package tilepeg.app.input;

/** The actions that every session has, with their keys. */
public final class SessionActions {
    /** A terminal keeps Ctrl+Z for itself, and so undo and redo each end with a key that it can use. */
    public static final Action UNDO = Action.of("undo", "Ctrl+Z", "Ctrl+U");

    public static final Action REDO = Action.of("redo", "Ctrl+Y", "Ctrl+Shift+Z", "Ctrl+R");
    public static final Action RESTART = Action.of("restart", "R");

    /** On its usual key. See {@link MoveKeys#quit}. */
    public static final Action QUIT = MoveKeys.WASD.quit();

    /** Y and N answer in every language. Others get no letters of their own, since a Spanish S is also a move. */
    public static final Action YES = Action.of("confirm", "Enter", "Y");

    public static final Action NO = Action.of("cancel", "Esc", "N");

    private SessionActions() {}
}
