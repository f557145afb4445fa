package tilepeg.engine.game;

/**
 * Who made a move, and how long it took.
 *
 * @param millis the time since the move before, or {@link #UNTIMED}
 */
public record Stamp(Author author, int millis) {
    public static final int UNTIMED = -1;

    /** For a move of which nothing else is known. */
    public static final Stamp PLAIN = new Stamp(Author.PLAYER, UNTIMED);

    /** Who can make a move. */
    public enum Author {
        PLAYER,
        COACH
    }

    public boolean isTimed() {
        return millis != UNTIMED;
    }

    public boolean isCoachs() {
        return author == Author.COACH;
    }
}
