package tilepeg.app.library;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import tilepeg.app.json.Json;
import tilepeg.app.library.database.Schema;
import tilepeg.app.library.database.Sql;
import tilepeg.app.library.records.Tally;
import tilepeg.app.session.Game;
import tilepeg.app.session.Help;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Tokens;
import tilepeg.engine.game.Position;
import tilepeg.engine.game.Stamp;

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
                "INSERT INTO games (game, setup, purpose, origin, variant, restarted, started_at, revision) VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
                definition.name(),
                Json.text(definition.codec().setup(start)),
                game.purpose().written(),
                game.purpose().origin(),
                definition.setupName(start),
                restarted,
                now);
        return sql.number("SELECT last_insert_rowid()");
    }

    /** The help that is noted of a game. Empty if its row is no longer as we last saw it. */
    static Optional<Help> help(Sql sql, StoredAs seen) throws SQLException {
        return sql.first(
                "SELECT assisted, examined FROM games WHERE id = ? AND revision = ? AND deleted_at IS NULL",
                row -> helpIn(row, 1),
                seen.id(),
                seen.revision());
    }

    /** From the columns {@code assisted} and {@code examined}, side by side. */
    static Help helpIn(ResultSet row, int column) throws SQLException {
        return row.getBoolean(column) ? Help.TAKEN : row.getBoolean(column + 1) ? Help.IF_PLAYED_ON : Help.NONE;
    }

    /** Writes a game, of whose moves so many are there already. */
    static <P extends Position<P, M>, M> StoredAs update(
            Sql sql, long id, GameDefinition<P, M> definition, Game<P, M> game, Tally tally, int storedMoves)
            throws SQLException {
        long revision = ThreadLocalRandom.current().nextLong();
        sql.run(
                "UPDATE games SET " + PLAYED_LAST + """
                , revision = ?, assisted = ?, examined = ?, millis = ?, given_up = ?, cursor = ?, length = ?,
                    status = ?, won = ?, unaided_result = ?, notes = ?, accuracy = NULL, fingerprint = NULL
                WHERE id = ?""",
                revision,
                tally.assisted(),
                game.help() == Help.IF_PLAYED_ON,
                game.history().millis().stream().boxed().findAny().orElse(null),
                game.givenUp(),
                game.history().cursor(),
                game.history().length(),
                Tokens.of(tally.status()),
                tally.won(),
                tally.unaidedResult().map(Tokens::of).orElse(null),
                game.notes(),
                id);
        writeMeasures(sql, id, definition.measures(game.position()), tally);
        if (!tally.splits().isEmpty()) {
            sql.run(
                    "INSERT OR IGNORE INTO splits SELECT ?, CAST(key AS INTEGER), value FROM json_each(?)",
                    id,
                    Json.text(tally.splits()));
        }
        sql.run("DELETE FROM moves WHERE game_id = ? AND n > ?", id, storedMoves);
        List<M> moves = game.history().movesFrom(storedMoves);
        List<Stamp> stamps = game.history().stampsFrom(storedMoves);
        // In one statement, since an import may bring millions.
        sql.run(
                "INSERT INTO moves (game_id, n, move, by_coach, millis) SELECT ?, ? + key + 1, value ->> 0, value ->> 1, nullif(value ->> 2, -1) FROM json_each(?)",
                id,
                storedMoves,
                Json.text(IntStream.range(0, moves.size())
                        .mapToObj(index -> List.of(
                                definition.codec().write(moves.get(index)),
                                stamps.get(index).isCoachs() ? 1 : 0,
                                stamps.get(index).millis()))));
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
        for (String table : Schema.tablesOfAGame(sql)) {
            sql.run(
                    "DELETE FROM " + table + " WHERE game_id IN (SELECT id FROM games WHERE " + condition + ")",
                    values);
        }
        return sql.run("DELETE FROM games WHERE " + condition, values);
    }
}
