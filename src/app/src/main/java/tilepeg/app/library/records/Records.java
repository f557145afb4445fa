package tilepeg.app.library.records;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilepeg.app.library.database.Sql;
import tilepeg.app.session.definition.Totals;

/**
 * The totals of the games that count, with those that had help kept apart. An undo takes no record back, and what a game
 * had reached before its first help stays an unassisted record.
 */
public record Records(Totals unassisted, Totals assisted) {
    public static final Records NONE = new Records(Totals.NONE, Totals.NONE);

    private static final String COUNTED =
            " WHERE game = ?1 AND variant = coalesce(?3, variant) AND origin = 'played' AND length > 0 AND deleted_at IS NULL";

    public Totals all() {
        return unassisted.plus(assisted);
    }

    /** The records of one setup, or with no name those of every setup. */
    public static Records query(Sql sql, String game, @Nullable String setupName) throws SQLException {
        return new Records(totals(sql, game, setupName, false), totals(sql, game, setupName, true));
    }

    private static Totals totals(Sql sql, String game, @Nullable String setupName, boolean assisted)
            throws SQLException {
        Map<String, Long> bests = new HashMap<>();
        sql.list(
                        "SELECT name, max(iif(?2, assisted * peak, unaided)) FROM games JOIN measures ON game_id = id"
                                + COUNTED + " GROUP BY name",
                        row -> Map.entry(row.getString(1), row.getLong(2)),
                        game,
                        assisted,
                        setupName)
                .forEach(best -> bests.put(best.getKey(), best.getValue()));
        return sql.first(
                        "SELECT count(*), sum(won), sum(status = 'lost') FROM games" + COUNTED + " AND assisted = ?2",
                        row -> new Totals(row.getLong(1), row.getLong(2), row.getLong(3), bests),
                        game,
                        assisted,
                        setupName)
                .orElse(Totals.NONE);
    }
}
