package tilepeg.app.storage;

import java.time.Instant;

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
        Instant started) {

    /** Whether the game counts toward the statistics, as {@link Records} has it. */
    public boolean counts() {
        return origin == Origin.PLAYED && (moves > 0 || assisted);
    }
}
