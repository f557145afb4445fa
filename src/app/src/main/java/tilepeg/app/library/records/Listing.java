package tilepeg.app.library.records;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import tilepeg.app.json.Json;
import tilepeg.app.library.database.Sql;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Status;
import tilepeg.app.text.Tokens;

/**
 * Which stored games to list. One with no move is no game yet, unless it came from a file.
 *
 * @param bestFirst whether each game's best come first, by its ranking measure, and not the newest of all
 */
public record Listing(List<GameDefinition<?, ?>> games, Set<Status> statuses, boolean bestFirst) {
    private static final String CHOSEN = """
            SELECT id FROM games
            WHERE game IN (SELECT value FROM json_each(?1)) AND status IN (SELECT value FROM json_each(?2)) AND deleted_at IS NULL
                AND (length > 0 OR origin = 'imported')
            """;
    private static final String BEST_FIRST = """
            ORDER BY (SELECT value FROM measures WHERE game_id = id AND name = ?3) DESC,
                iif(?3 IS NULL AND status = 'won', cursor, NULL) NULLS LAST, id DESC""";

    /** The games' numbers, in order. */
    public List<Long> query(Sql sql) throws SQLException {
        String wanted = Json.text(statuses.stream().map(Tokens::of));
        if (!bestFirst) {
            return numbers(sql, "ORDER BY id DESC", Json.text(games.stream().map(GameDefinition::name)), wanted);
        }
        List<Long> numbers = new ArrayList<>();
        for (GameDefinition<?, ?> game : games) {
            numbers.addAll(numbers(
                    sql,
                    BEST_FIRST,
                    Json.text(List.of(game.name())),
                    wanted,
                    game.rankingMeasure().orElse(null)));
        }
        return numbers;
    }

    /** As one text: a row at a time takes several times as long. */
    private static List<Long> numbers(Sql sql, String order, @Nullable Object... values) throws SQLException {
        String joined = sql.first(
                        "SELECT coalesce(group_concat(id), '') FROM (" + CHOSEN + order + ")",
                        row -> row.getString(1),
                        values)
                .orElse("");
        List<Long> numbers = new ArrayList<>();
        for (StringTokenizer words = new StringTokenizer(joined, ","); words.hasMoreTokens(); ) {
            numbers.add(Long.valueOf(words.nextToken()));
        }
        return numbers;
    }
}
