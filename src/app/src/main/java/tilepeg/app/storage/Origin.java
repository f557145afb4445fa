package tilepeg.app.storage;

/** Where a game came from. Only a played game counts toward a statistic. */
public enum Origin {
    PLAYED,
    /** Begun from a position or a secret that the player chose. */
    PRACTICE,
    IMPORTED
}
