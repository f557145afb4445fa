package tilepeg.app.library;

import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import tilepeg.app.library.database.Sql;
import tilepeg.app.library.files.Replay;
import tilepeg.app.library.records.EntryRows;
import tilepeg.app.session.Game;
import tilepeg.app.session.StoredAs;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.json.Fields;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/** A game as the library holds it, before the engine has checked it. */
record StoredGame(
        StoredAs storedAs,
        String setup,
        String origin,
        boolean assisted,
        boolean givenUp,
        int cursor,
        int length,
        String moves) {

    static Optional<StoredGame> read(Sql sql, long id) throws SQLException {
        // One text for all the moves: a row at a time takes several times as long.
        return sql.first(
                """
                SELECT revision, setup, origin, assisted, given_up, cursor, length,
                  (SELECT coalesce(group_concat(move, ' '), '') FROM (SELECT move FROM moves WHERE game_id = id ORDER BY n))
                FROM games WHERE id = ? AND deleted_at IS NULL""",
                row -> new StoredGame(
                        new StoredAs(id, row.getLong(1)),
                        row.getString(2),
                        row.getString(3),
                        row.getBoolean(4),
                        row.getBoolean(5),
                        row.getInt(6),
                        row.getInt(7),
                        row.getString(8)),
                id);
    }

    <P extends Position<P, M>, M> Game<P, M> replay(GameDefinition<P, M> definition) {
        List<String> words = moves.isEmpty() ? List.of() : List.of(moves.split(" "));
        if (words.size() != length) {
            throw new BadInputException("game.moves-missing", words.size(), length);
        }
        History<P, M> history =
                Replay.of(definition, Fields.parse(setup.getBytes(StandardCharsets.UTF_8)), words, cursor);
        return new Game<>(history, EntryRows.mode(origin), assisted, givenUp);
    }
}
