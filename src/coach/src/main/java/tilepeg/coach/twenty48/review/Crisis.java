package tilepeg.coach.twenty48.review;

import java.util.Optional;

/**
 * The last moves of a lost game, in which the board never again was calm.
 *
 * @param start the first of those moves
 * @param later the worst moment after the start
 */
public record Crisis(int start, Cause cause, Optional<Moment> later) {
    /** What began it. */
    public enum Cause {
        /** The move at its start. */
        SLIP,
        /** The tile that came just before, after which every move was much more dangerous. */
        TILE,
        /** The tiles as a whole: the player's moves were about the safest from there on. */
        TILES,
        /** No one move or tile. */
        DRIFT
    }
}
