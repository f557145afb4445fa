package tilepeg.app.storage;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/** A game as the library holds it, before the engine has checked it. */
record StoredGame(
        GameRows.Place place,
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
                        new GameRows.Place(id, row.getLong(1)),
                        row.getString(2),
                        row.getString(3),
                        row.getBoolean(4),
                        row.getBoolean(5),
                        row.getInt(6),
                        row.getInt(7),
                        row.getString(8)),
                id);
    }

    <P extends Position<P, M>, M> SavedGame<P, M> replay(Library library, GameKind<P, M> kind) {
        List<String> words = moves.isEmpty() ? List.of() : List.of(moves.split(" "));
        if (words.size() != length) {
            throw new BadInputException("it has " + words.size() + " of its " + length + " moves");
        }
        History<P, M> history = Replay.of(kind, Fields.parse(setup), words, cursor);
        Origin from = Spelling.read(Origin.class, origin).orElse(Origin.IMPORTED);
        return new SavedGame<>(library, new Game<>(kind, history, from, assisted, givenUp), place);
    }
}
