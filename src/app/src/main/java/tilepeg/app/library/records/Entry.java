package tilepeg.app.library.records;

import java.time.Instant;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Status;

/**
 * A line of the catalogue: what can be said of a stored game without replaying it.
 *
 * @param game the name of its definition, which also knows what the setup's name and the measures mean
 */
public record Entry(
        long id,
        String game,
        String setupName,
        Purpose purpose,
        Status status,
        boolean assisted,
        int moves,
        Map<String, Long> measures,
        Instant started,
        OptionalDouble accuracy,
        OptionalLong millis) {
    public boolean isOf(GameDefinition<?, ?> definition) {
        return game.equals(definition.name());
    }

    public long measure(String name) {
        return measures.getOrDefault(name, 0L);
    }

    /** Whether the game has a place in the records. */
    public boolean counts() {
        return purpose.counts() && moves > 0;
    }
}
