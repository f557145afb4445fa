package tilepeg.app.library.records;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tilepeg.app.json.Json;
import tilepeg.app.library.database.Sql;
import tilepeg.app.session.definition.Totals;

/**
 * The totals of the games that count, with those that had help kept apart. Every screen and {@code stats} read these.
 * An undo takes no record back, and neither does later help.
 */
public record Records(Totals unassisted, Totals assisted) {
    public static final Records NONE = new Records(Totals.NONE, Totals.NONE);

    /** A daily game's first try stands: deleting it only takes it off the list. */
    public static final String KEPT = "(deleted_at IS NULL OR purpose LIKE 'daily %' AND length > 0) ";

    static final String COUNTED =
            " game = ?1 AND variant = coalesce(?2, variant) AND origin = 'played' AND length > 0 AND " + KEPT;

    public Totals all() {
        return unassisted.plus(assisted);
    }

    public Totals of(boolean withHelp) {
        return withHelp ? assisted : unassisted;
    }

    public Records plus(Records other) {
        return new Records(unassisted.plus(other.unassisted), assisted.plus(other.assisted));
    }

    /** The records of one setup, or with no name those of every setup. The games with the given numbers are not counted. */
    public static Records query(Sql sql, String game, @Nullable String setupName, List<Long> leftOut)
            throws SQLException {
        Map<String, Long> unaided = new HashMap<>();
        Map<String, Long> helped = new HashMap<>();
        sql.forEach(
                "SELECT name, max(unaided), max(assisted * peak) FROM games CROSS JOIN measures ON game_id = id WHERE"
                        + COUNTED + "GROUP BY name",
                row -> {
                    unaided.put(row.getString(1), row.getLong(2));
                    helped.put(row.getString(1), row.getLong(3));
                },
                game,
                setupName);
        return sql
                .list(
                        "SELECT " + Tally.COLUMNS + ", count(*) FROM games WHERE" + COUNTED
                                + "AND id NOT IN (SELECT value FROM json_each(?3)) GROUP BY " + Tally.COLUMNS,
                        row -> Tally.read(row, Map.of(), Map.of(), Map.of()).records(row.getLong(5)),
                        game,
                        setupName,
                        Json.text(leftOut))
                .stream()
                .reduce(new Records(new Totals(0, 0, 0, unaided), new Totals(0, 0, 0, helped)), Records::plus);
    }

    /** The least time to each milestone in a setup, without help. The game with the given number is left out. */
    public static SortedMap<Long, Long> bestTimes(Sql sql, String game, String setupName, long leftOut)
            throws SQLException {
        SortedMap<Long, Long> times = new TreeMap<>();
        sql.forEach(
                "SELECT milestone, min(splits.millis) FROM games CROSS JOIN splits ON game_id = id WHERE" + COUNTED
                        + "AND id != ?3 GROUP BY milestone",
                row -> times.put(row.getLong(1), row.getLong(2)),
                game,
                setupName,
                leftOut);
        return times;
    }

    /** The best score without help in a setup: by a measure, or else the fewest moves of a win. It is 0 if there is none. */
    public static long bestScore(Sql sql, String game, String setupName, Optional<String> measure, long leftOut)
            throws SQLException {
        return measure.isPresent()
                ? sql.number(
                        "SELECT coalesce(max(unaided), 0) FROM games CROSS JOIN measures ON game_id = id WHERE"
                                + COUNTED + "AND id != ?3 AND name = ?4",
                        game,
                        setupName,
                        leftOut,
                        measure.get())
                : sql.number(
                        "SELECT coalesce(min(cursor), 0) FROM games WHERE" + COUNTED
                                + "AND id != ?3 AND status = 'won' AND NOT assisted",
                        game,
                        setupName,
                        leftOut);
    }

    /** The names of the setups in which a game counts, the most played first. */
    public static List<String> setups(Sql sql, String game) throws SQLException {
        return sql.list(
                "SELECT variant FROM games WHERE" + COUNTED + "GROUP BY variant ORDER BY count(*) DESC, variant",
                row -> row.getString(1),
                game,
                null);
    }
}
