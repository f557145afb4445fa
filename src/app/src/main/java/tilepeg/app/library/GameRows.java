package tilepeg.app.library;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import tilepeg.app.library.database.Sql;
import tilepeg.app.library.records.Tally;
import tilepeg.app.session.Game;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.json.Json;
import tilepeg.app.text.Tokens;
import tilepeg.engine.game.Position;

/** The statements that write one game. */
final class GameRows {
    /** Puts a game after all others in the order of play, which is a count and no time. */
    private static final String PLAYED_LAST = "play_order = coalesce((SELECT max(play_order) FROM games), 0) + 1";

    private GameRows() {}

    /** Adds a row that {@link #update} is to fill in. */
    static <P extends Position<P, M>, M> long insert(
            Sql sql, GameDefinition<P, M> definition, Game<P, M> game, boolean restarted, long now)
            throws SQLException {
        P start = game.history().start();
        sql.run(
                "INSERT INTO games (game, setup, origin, variant, restarted, started_at, revision) VALUES (?, ?, ?, ?, ?, ?, 0)",
                definition.name(),
                Json.text(definition.codec().setup(start)),
                Tokens.of(game.mode()),
                definition.setupName(start),
                restarted,
                now);
        return sql.number("SELECT last_insert_rowid()");
    }

    /** Whether the game is marked as assisted. Empty if its row is no longer as we last saw it. */
    static Optional<Boolean> isAssisted(Sql sql, StoredAs seen) throws SQLException {
        return sql.first(
                "SELECT assisted FROM games WHERE id = ? AND revision = ? AND deleted_at IS NULL",
                row -> row.getBoolean(1),
                seen.id(),
                seen.revision());
    }

    /** Writes a game, of whose moves so many are there already. */
    static <P extends Position<P, M>, M> StoredAs update(
            Sql sql, long id, GameDefinition<P, M> definition, Game<P, M> game, Tally tally, int storedMoves)
            throws SQLException {
        long revision = ThreadLocalRandom.current().nextLong();
        sql.run(
                "UPDATE games SET " + PLAYED_LAST + """
                , revision = ?, assisted = ?, given_up = ?, cursor = ?, length = ?,
                    status = ?, won = ?, unaided_result = ?, notes = ?, accuracy = NULL, fingerprint = NULL
                WHERE id = ?""",
                revision,
                tally.assisted(),
                game.givenUp(),
                game.history().cursor(),
                game.history().length(),
                Tokens.of(tally.status()),
                tally.won(),
                tally.unaidedResult().map(Tokens::of).orElse(null),
                game.notes(),
                id);
        writeMeasures(sql, id, definition.measures(game.position()), tally);
        sql.run("DELETE FROM moves WHERE game_id = ? AND n > ?", id, storedMoves);
        // In one statement, since an import may bring millions.
        sql.run(
                "INSERT INTO moves SELECT ?, ? + key + 1, value FROM json_each(?)",
                id,
                storedMoves,
                Json.text(game.history().movesFrom(storedMoves).stream().map(definition.codec()::write)));
        return new StoredAs(id, revision);
    }

    static void writeMeasures(Sql sql, long id, Map<String, Long> measures, Tally tally) throws SQLException {
        for (Map.Entry<String, Long> measure : measures.entrySet()) {
            String name = measure.getKey();
            sql.run(
                    "INSERT OR REPLACE INTO measures VALUES (?, ?, ?, ?, ?)",
                    id,
                    name,
                    measure.getValue(),
                    tally.peaks().get(name),
                    tally.unaided().getOrDefault(name, 0L));
        }
    }

    /** Makes a game the one that was played last. */
    static void touch(Sql sql, long id) throws SQLException {
        sql.run("UPDATE games SET " + PLAYED_LAST + " WHERE id = ?", id);
    }

    /** Takes a game out of the order of play, until it is next written or touched. */
    static void setAside(Sql sql, long id) throws SQLException {
        sql.run("UPDATE games SET play_order = NULL WHERE id = ?", id);
    }

    /** Removes the games that meet a condition, with all that belongs to them. */
    static int remove(Sql sql, String condition, Object... values) throws SQLException {
        for (String table : List.of("moves", "measures", "reviews", "drills")) {
            sql.run(
                    "DELETE FROM " + table + " WHERE game_id IN (SELECT id FROM games WHERE " + condition + ")",
                    values);
        }
        return sql.run("DELETE FROM games WHERE " + condition, values);
    }
}
