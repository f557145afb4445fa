package tilepeg.app.storage;

import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import tilepeg.engine.game.Position;

/** The statements that write one game. */
final class GameRows {
    /** A game's row as we last saw it. The revision is drawn anew on each write, so it shows a write by anyone else. */
    record Place(long id, long revision) {}

    private GameRows() {}

    static <P extends Position<P, M>, M> Place insert(Sql sql, Game<P, M> game, long now) throws SQLException {
        GameKind<P, M> kind = game.kind();
        P start = game.history().start();
        sql.run(
                "INSERT INTO games (game, setup, origin, variant, started_at, revision) VALUES (?, ?, ?, ?, ?, 0)",
                kind.name(),
                kind.setup(start).toString(),
                Spelling.of(game.origin()),
                kind.variant(start),
                now);
        return update(sql, new Place(sql.number("SELECT last_insert_rowid()"), 0), game, 0, now)
                .orElseThrow();
    }

    /** Empty, with nothing written, if the row is no longer as we last saw it. */
    static <P extends Position<P, M>, M> Optional<Place> update(
            Sql sql, Place place, Game<P, M> game, int storedMoves, long now) throws SQLException {
        GameKind<P, M> kind = game.kind();
        P position = game.position();
        long revision = ThreadLocalRandom.current().nextLong();
        int changed = sql.run(
                """
                UPDATE games SET revision = ?1, played_at = ?2, assisted = ?3, given_up = ?4, cursor = ?5, length = ?6,
                  status = ?7, won = max(won, ?8), score = ?9, tile = ?10, accuracy = NULL, fingerprint = NULL,
                  peak_score = max(peak_score, ?9), peak_tile = max(peak_tile, ?10),
                  unaided_score = iif(?3, unaided_score, ?9), unaided_tile = iif(?3, unaided_tile, ?10)
                WHERE id = ?11 AND revision = ?12 AND deleted_at IS NULL""",
                revision,
                now,
                game.assisted(),
                game.givenUp(),
                position.moves(),
                game.history().length(),
                Spelling.of(game.status()),
                position.isWon(),
                kind.score(position),
                kind.largestTile(position),
                place.id(),
                place.revision());
        if (changed == 0) {
            return Optional.empty();
        }
        sql.run("DELETE FROM moves WHERE game_id = ? AND n > ?", place.id(), storedMoves);
        int number = storedMoves;
        for (M move : game.history().movesFrom(storedMoves)) {
            sql.run("INSERT INTO moves VALUES (?, ?, ?)", place.id(), ++number, kind.write(move));
        }
        return Optional.of(new Place(place.id(), revision));
    }

    /** Drops a game that has no move, unless someone else has since played it. */
    static int dropIfEmpty(Sql sql, Place place) throws SQLException {
        return sql.run("DELETE FROM games WHERE id = ? AND revision = ? AND length = 0", place.id(), place.revision());
    }
}
