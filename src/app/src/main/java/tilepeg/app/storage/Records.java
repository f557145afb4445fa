package tilepeg.app.storage;

import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** The totals of the games that count, with those that had help kept apart. An undo takes no record back, and what a game had reached before its first help stays an unassisted record. */
public record Records(Totals unassisted, Totals assisted) {
    public static final Records NONE = new Records(Totals.NONE, Totals.NONE);

    public Totals all() {
        return unassisted.plus(assisted);
    }

    static Records query(Sql sql, String game, @Nullable String variant) throws SQLException {
        return new Records(totals(sql, game, variant, false), totals(sql, game, variant, true));
    }

    private static Totals totals(Sql sql, String game, @Nullable String variant, boolean assisted) throws SQLException {
        return sql.first(
                        """
                        SELECT sum(assisted = ?2), sum(assisted = ?2 AND won), sum(assisted = ?2 AND status = 'lost'),
                          max(iif(?2, assisted * peak_score, unaided_score)), max(iif(?2, assisted * peak_tile, unaided_tile))
                        FROM games
                        WHERE game = ?1 AND variant = coalesce(?3, variant)
                          AND origin = 'played' AND length > 0 AND deleted_at IS NULL""",
                        row -> new Totals(
                                row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4), row.getLong(5)),
                        game,
                        assisted,
                        variant)
                .orElse(Totals.NONE);
    }
}
