package tilepeg.app.library.records;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tilepeg.app.library.database.Sql;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.definition.Status;
import tilepeg.app.text.Tokens;

/** Reads entries from the library. */
public final class EntryRows {
    private static final String SELECT = """
            SELECT id, concat_ws(char(31), game, variant, purpose, status, assisted), cursor, started_at, coalesce(accuracy, -1),
                (SELECT group_concat(name || char(31) || value, char(31)) FROM measures WHERE game_id = id),
                coalesce(millis, -1)
            FROM games WHERE deleted_at IS NULL\s""";
    /** A game with a result from before its first help is given as it stood then, as {@link Tally#records} counts it. */
    private static final String RESULTS = """
            SELECT id, concat_ws(char(31), game, variant, purpose, iif(earlier, unaided_result, status), assisted AND NOT earlier),
                cursor, started_at, coalesce(accuracy, -1),
                (SELECT group_concat(name || char(31) || iif(earlier, unaided, value), char(31)) FROM measures WHERE game_id = id),
                coalesce(millis, -1)
            FROM (SELECT *, assisted AND unaided_result IS NOT NULL AS earlier FROM games)
            WHERE (earlier OR status != 'playing') AND""" + Records.COUNTED;

    private static final String SEPARATOR = "\u001F";

    private EntryRows() {}

    /** The rest of the query follows a condition, and takes the values. */
    public static List<Entry> list(Sql sql, String rest, Object... values) throws SQLException {
        return query(sql, SELECT + rest, values);
    }

    /** So many results of the games of one setup that count, in the order of play. */
    public static List<Entry> results(Sql sql, String game, String setupName, int most) throws SQLException {
        return query(sql, RESULTS + "ORDER BY +play_order LIMIT ?3", game, setupName, most);
    }

    /** The last so many of them with help, or without. */
    public static List<Entry> latest(Sql sql, String game, String setupName, boolean assisted, int most)
            throws SQLException {
        List<Entry> latest = new ArrayList<>(query(
                sql,
                RESULTS + "AND (assisted AND NOT earlier) = ?3 ORDER BY play_order DESC LIMIT ?4",
                game,
                setupName,
                assisted,
                most));
        Collections.reverse(latest);
        return latest;
    }

    /** So many of them that had no help, with the highest measure first. */
    public static List<Entry> best(Sql sql, String game, String setupName, String measure, int most)
            throws SQLException {
        return query(
                sql,
                RESULTS
                        + "AND (earlier OR NOT assisted) ORDER BY (SELECT unaided FROM measures WHERE game_id = id AND name = ?3) DESC LIMIT ?4",
                game,
                setupName,
                measure,
                most);
    }

    private static List<Entry> query(Sql sql, String query, Object... values) throws SQLException {
        Map<String, Shared> known = new HashMap<>();
        return sql.list(query, row -> entry(row, known), values);
    }

    private static Entry entry(ResultSet row, Map<String, Shared> known) throws SQLException {
        Shared shared = known.computeIfAbsent(row.getString(2), Shared::parse);
        double accuracy = row.getDouble(5);
        return new Entry(
                row.getLong(1),
                shared.game,
                shared.setupName,
                shared.purpose,
                shared.status,
                shared.assisted,
                row.getInt(3),
                measures(row.getString(6)),
                Instant.ofEpochMilli(row.getLong(4) / 1000),
                accuracy < 0 ? OptionalDouble.empty() : OptionalDouble.of(accuracy),
                row.getLong(7) < 0 ? OptionalLong.empty() : OptionalLong.of(row.getLong(7)));
    }

    private static Map<String, Long> measures(@Nullable String joined) {
        if (joined == null) {
            return Map.of();
        }
        String[] words = joined.split(SEPARATOR, -1);
        Map<String, Long> measures = new TreeMap<>();
        for (int index = 0; index + 1 < words.length; index += 2) {
            measures.put(words[index], Long.valueOf(words[index + 1]));
        }
        return measures;
    }

    /** The columns that thousands of games have in common. Fetching and parsing them once halves a listing's time. */
    private record Shared(String game, String setupName, Purpose purpose, Status status, boolean assisted) {
        static Shared parse(String joined) {
            String[] words = joined.split(SEPARATOR, -1);
            return new Shared(
                    words[0],
                    words[1],
                    Purpose.read(words[2]),
                    Tokens.read(Status.class, words[3]).orElse(Status.ABANDONED),
                    !words[4].equals("0"));
        }
    }
}
