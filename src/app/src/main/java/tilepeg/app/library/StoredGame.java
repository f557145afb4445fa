package tilepeg.app.library;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.stream.Collectors;
import tilepeg.app.json.Fields;
import tilepeg.app.json.Json;
import tilepeg.app.library.database.Sql;
import tilepeg.app.library.files.Replay;
import tilepeg.app.library.records.Records;
import tilepeg.app.library.records.Tally;
import tilepeg.app.session.Game;
import tilepeg.app.session.Help;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;
import tilepeg.engine.game.Stamp;

/** A game as the library holds it, before the engine has checked it. */
record StoredGame(
        StoredAs storedAs,
        String setup,
        Purpose purpose,
        Help help,
        boolean givenUp,
        boolean restarted,
        int cursor,
        int length,
        String moves,
        String stamps,
        String notes,
        Tally tally) {

    static Optional<StoredGame> read(Sql sql, long id) throws SQLException {
        Tally tally = Tally.stored(sql, id);
        // One text for all the moves: a row at a time takes several times as long.
        return sql.first(
                """
                SELECT revision, setup, purpose, assisted, examined, given_up, restarted, cursor, length, notes,
                    (SELECT coalesce(group_concat(move, ' '), '') FROM (SELECT move FROM moves WHERE game_id = id ORDER BY n)),
                    (SELECT coalesce(group_concat(iif(by_coach, 'c', 'p') || coalesce(max(0, min(CAST(millis AS INTEGER), 2147483647)), -1), ' '), '')
                        FROM (SELECT by_coach, millis FROM moves WHERE game_id = id ORDER BY n))
                FROM games WHERE id = ? AND\s""" + Records.KEPT,
                row -> new StoredGame(
                        new StoredAs(id, row.getLong(1)),
                        row.getString(2),
                        Purpose.read(row.getString(3)),
                        GameRows.helpIn(row, 4),
                        row.getBoolean(6),
                        row.getBoolean(7),
                        row.getInt(8),
                        row.getInt(9),
                        row.getString(11),
                        row.getString(12),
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
            StringTokenizer stamped = new StringTokenizer(stamps);
            History<P, M> history = Replay.of(definition, Fields.parse(setup), words, index -> stamp(stamped), cursor);
            return new Game<>(
                    history, purpose, help, givenUp, definition.codec().notes(notes));
        } catch (BadInputException cause) {
            throw new BadInputException("game.unopenable", storedAs.id(), cause.reason());
        }
    }

    /** Whether a game is this one, played on. */
    <P extends Position<P, M>, M> boolean leadsTo(GameDefinition<P, M> definition, Game<P, M> later) {
        GameCodec<P, M> codec = definition.codec();
        return setup.equals(Json.text(codec.setup(later.history().start())))
                && purpose.written().equals(later.purpose().written())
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

    private static Stamp stamp(StringTokenizer stamps) {
        String word = stamps.nextToken();
        return word.equals("p-1")
                ? Stamp.PLAIN
                : new Stamp(
                        word.charAt(0) == 'c' ? Stamp.Author.COACH : Stamp.Author.PLAYER,
                        Integer.parseInt(word.substring(1)));
    }
}
