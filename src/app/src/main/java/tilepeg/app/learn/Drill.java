package tilepeg.app.learn;

/**
 * A position in which to find a good move.
 *
 * @param move the number of the move that it was taken from
 * @param theme as the library and JSON spell it
 * @param position as {@link Coach#written} gives it
 * @param cost what the slip cost, in the game's own unit
 */
public record Drill(int move, String theme, String position, double cost) {}
