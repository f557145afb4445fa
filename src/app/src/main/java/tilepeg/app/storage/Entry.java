package tilepeg.app.storage;

import java.time.Instant;
import java.util.OptionalDouble;

/** A line of the catalogue: what can be said of a stored game without replaying it. */
public record Entry(
        long id,
        String game,
        String variant,
        Origin origin,
        Status status,
        boolean assisted,
        int moves,
        long score,
        long tile,
        Instant started,
        OptionalDouble accuracy) {

    /** Whether the game has a place in the charts. */
    public boolean counts() {
        return origin == Origin.PLAYED && moves > 0;
    }
}
