package tilepeg.app.session.definition;

/** How a game stands. */
public enum Status {
    PLAYING,
    WON,
    LOST,
    /** Left for another game, and not counted as a loss. */
    ABANDONED
}
