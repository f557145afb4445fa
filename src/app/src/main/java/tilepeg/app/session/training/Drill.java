package tilepeg.app.session.training;

/**
 * A position in which to find a good move.
 *
 * @param move the number of the move that it was taken from
 * @param theme as the library and JSON spell it
 * @param position in a form that only the game's {@link Trainer} knows
 * @param cost what the slip cost, in the game's own unit
 */
public record Drill(int move, String theme, String position, double cost) {}
