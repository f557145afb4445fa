package tilepeg.app.library;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tilepeg.app.library.database.Sql;
import tilepeg.app.library.files.Replay;
import tilepeg.app.library.records.EntryRows;
import tilepeg.app.library.records.Tally;
import tilepeg.app.session.Game;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.json.Fields;
import tilepeg.app.session.json.Json;
import tilepeg.app.text.Tokens;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/** A game as the library holds it, before the engine has checked it. */
record StoredGame(
        StoredAs storedAs,
        String setup,
        String origin,
        boolean givenUp,
        boolean restarted,
        boolean reviewed,
        int cursor,
        int length,
        String moves,
        String notes,
        Tally tally) {

    static Optional<StoredGame> read(Sql sql, long id) throws SQLException {
        Tally tally = Tally.stored(sql, id);
        // One text for all the moves: a row at a time takes several times as long.
        return sql.first(
                """
                SELECT revision, setup, origin, given_up, restarted, accuracy IS NOT NULL, cursor, length,
                    (SELECT coalesce(group_concat(move, ' '), '') FROM (SELECT move FROM moves WHERE game_id = id ORDER BY n)),
                    notes
                FROM games WHERE id = ? AND deleted_at IS NULL""",
                row -> new StoredGame(
                        new StoredAs(id, row.getLong(1)),
                        row.getString(2),
                        row.getString(3),
                        row.getBoolean(4),
                        row.getBoolean(5),
                        row.getBoolean(6),
                        row.getInt(7),
                        row.getInt(8),
                        row.getString(9),
                        row.getString(10),
                        tally),
                id);
    }

    /** @throws BadInputException if it breaks the rules */
    <P extends Position<P, M>, M> Game<P, M> replay(GameDefinition<P, M> definition) {
        try {
            List<String> words = moves.isEmpty() ? List.of() : List.of(moves.split(" "));
            if (words.size() != length) {
                throw new BadInputException("game.moves-missing", words.size(), length);
            }
            History<P, M> history = Replay.of(definition, Fields.parse(setup), words, cursor);
            return new Game<>(
                    history,
                    EntryRows.mode(origin),
                    tally.assisted(),
                    givenUp,
                    definition.codec().notes(notes));
        } catch (BadInputException cause) {
            throw new BadInputException("game.unopenable", storedAs.id(), cause.reason());
        }
    }

    /** Whether a game is this one, played on. */
    <P extends Position<P, M>, M> boolean leadsTo(GameDefinition<P, M> definition, Game<P, M> later) {
        GameCodec<P, M> codec = definition.codec();
        return setup.equals(Json.text(codec.setup(later.history().start())))
                && origin.equals(Tokens.of(later.mode()))
                && moves.equals(later.history().movesFrom(0).stream()
                        .limit(length)
                        .map(codec::write)
                        .collect(Collectors.joining(" ")));
    }

    /** Works out the measures of the games that have lost theirs. What was undone, or reached before help, is then unknown. */
    static <P extends Position<P, M>, M> void measureAgain(Sql sql, GameDefinition<P, M> definition)
            throws SQLException {
        int measures = definition.measures(definition.usualStart(0)).size();
        for (long id : sql.list(
                "SELECT id FROM games WHERE game = ? AND (SELECT count(*) FROM measures WHERE game_id = id) < ?",
                row -> row.getLong(1),
                definition.name(),
                measures)) {
            try {
                for (StoredGame stored : read(sql, id).stream().toList()) {
                    Game<P, M> game = stored.replay(definition);
                    GameRows.writeMeasures(
                            sql, id, definition.measures(game.position()), stored.tally.after(definition, game));
                }
            } catch (BadInputException broken) {
                // Whoever opens this game is told why.
            }
        }
    }
}
