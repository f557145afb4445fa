package tilepeg.app.library;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import tilepeg.app.library.database.Sql;
import tilepeg.app.session.Game;
import tilepeg.app.session.StoredAs;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.json.Json;
import tilepeg.app.text.Tokens;
import tilepeg.engine.game.Position;

/** The statements that read and write one game. */
final class GameRows {
    private GameRows() {}

    static <P extends Position<P, M>, M> StoredAs insert(
            Sql sql, GameDefinition<P, M> definition, Game<P, M> game, long now) throws SQLException {
        P start = game.history().start();
        sql.run(
                "INSERT INTO games (game, setup, origin, variant, started_at, revision) VALUES (?, ?, ?, ?, ?, 0)",
                definition.name(),
                Json.text(definition.codec().setup(start)),
                Tokens.of(game.mode()),
                definition.setupName(start),
                now);
        return update(sql, new StoredAs(sql.number("SELECT last_insert_rowid()"), 0), definition, game, 0, now)
                .orElseThrow();
    }

    /** Empty, with nothing written, if the row is no longer as we last saw it. */
    static <P extends Position<P, M>, M> Optional<StoredAs> update(
            Sql sql, StoredAs seen, GameDefinition<P, M> definition, Game<P, M> game, int storedMoves, long now)
            throws SQLException {
        P position = game.position();
        long revision = ThreadLocalRandom.current().nextLong();
        int changed = sql.run(
                """
                UPDATE games SET revision = ?, played_at = ?, assisted = ?, given_up = ?, cursor = ?, length = ?,
                    status = ?, won = max(won, ?), accuracy = NULL, fingerprint = NULL
                WHERE id = ? AND revision = ? AND deleted_at IS NULL""",
                revision,
                now,
                game.assisted(),
                game.givenUp(),
                position.moves(),
                game.history().length(),
                Tokens.of(definition.statusOf(game)),
                position.isWon(),
                seen.id(),
                seen.revision());
        if (changed == 0) {
            return Optional.empty();
        }
        for (Map.Entry<String, Long> measure : definition.measures(position).entrySet()) {
            sql.run("""
                    INSERT INTO measures VALUES (?1, ?2, ?3, ?3, iif(?4, 0, ?3))
                    ON CONFLICT DO UPDATE SET value = ?3, peak = max(peak, ?3), unaided = iif(?4, unaided, ?3)""", seen.id(), measure.getKey(), measure.getValue(), game.assisted());
        }
        sql.run("DELETE FROM moves WHERE game_id = ? AND n > ?", seen.id(), storedMoves);
        GameCodec<P, M> codec = definition.codec();
        int number = storedMoves;
        for (M move : game.history().movesFrom(storedMoves)) {
            sql.run("INSERT INTO moves VALUES (?, ?, ?)", seen.id(), ++number, codec.write(move));
        }
        return Optional.of(new StoredAs(seen.id(), revision));
    }

    /** Removes the games that meet a condition, with all that belongs to them. */
    static int remove(Sql sql, String condition, Object... values) throws SQLException {
        for (String table : List.of("moves", "measures")) {
            sql.run(
                    "DELETE FROM " + table + " WHERE game_id IN (SELECT id FROM games WHERE " + condition + ")",
                    values);
        }
        return sql.run("DELETE FROM games WHERE " + condition, values);
    }
}
