package tilepeg.app.library;

import java.sql.SQLException;
import java.util.Optional;
import tilepeg.app.library.database.Sql;
import tilepeg.app.session.Game;
import tilepeg.app.session.StoredAs;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.Position;

/** A game that the library keeps up to date. If it cannot be written now, it is written as soon as it can be. */
final class SavedGame<P extends Position<P, M>, M> implements Pending {
    private final Library library;
    private final GameDefinition<P, M> definition;
    private Game<P, M> game;
    private Optional<StoredAs> storedAs;

    /** How many moves, from the first, are known to be in the library. */
    private int storedMoves;

    SavedGame(Library library, GameDefinition<P, M> definition, Game<P, M> game, Optional<StoredAs> storedAs) {
        this.library = library;
        this.definition = definition;
        this.game = game;
        this.storedAs = storedAs;
        storedMoves = storedAs.isEmpty() ? 0 : game.history().length();
    }

    Game<P, M> game() {
        return game;
    }

    /** Empty until it has been written. */
    Optional<StoredAs> storedAs() {
        synchronized (library) {
            return storedAs;
        }
    }

    /** Saves the game as it is now. So many of its moves, from the first, are the same as before. */
    void save(Game<P, M> changed, int sameMoves) {
        synchronized (library) {
            game = changed;
            storedMoves = Math.min(storedMoves, sameMoves);
            library.save(this);
        }
    }

    @Override
    public Runnable write(Sql sql, long now) throws SQLException {
        Optional<StoredAs> updated = storedAs.isEmpty()
                ? storedAs
                : GameRows.update(sql, storedAs.get(), definition, game, storedMoves, now);
        // If another copy has moved on in this game, this line of play becomes a game of its own.
        StoredAs written = updated.isPresent() ? updated.get() : GameRows.insert(sql, definition, game, now);
        return () -> {
            storedAs = Optional.of(written);
            storedMoves = game.history().length();
        };
    }
}
