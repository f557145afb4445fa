package tilepeg.coach.twenty48.flaws;

/** A kind of mistake that a player can learn to see. */
public enum Theme {
    DEAD_END,
    CORNER,
    FORCED,
    TRAPPED,
    CHAIN,
    CENTRE,
    MERGE,
    PAIR,
    SPACE,
    OTHER
}
