package tilepeg.app.session;

/** Whether a player has had help in a game. {@link Game} has the rules by which that changes. */
public enum Help {
    NONE,
    /** The coach has shown something of a game that was given up, which is help only if the game is taken up again. */
    IF_PLAYED_ON,
    /** The game is assisted, for good. */
    TAKEN;

    public static Help of(boolean assisted) {
        return assisted ? TAKEN : NONE;
    }

    /** The more of two. */
    Help and(Help other) {
        return compareTo(other) < 0 ? other : this;
    }
}
