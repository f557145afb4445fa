package tilepeg.app.storage;

import java.sql.SQLException;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tilepeg.engine.game.Position;

/** A game that the library keeps up to date. If it cannot be written now, it is written as soon as it can be. */
public final class SavedGame<P extends Position<P, M>, M> extends Pending {
    private final Library library;
    private Game<P, M> game;
    private GameRows.@Nullable Place place;

    /** How many moves, from the first, are known to be in the library. */
    private int storedMoves;

    SavedGame(Library library, Game<P, M> game, GameRows.@Nullable Place place) {
        this.library = library;
        this.game = game;
        this.place = place;
        storedMoves = place == null ? 0 : game.history().length();
    }

    public Game<P, M> game() {
        return game;
    }

    /** Its number in the library, once it has been written there. */
    public OptionalLong id() {
        synchronized (library) {
            return place == null ? OptionalLong.empty() : OptionalLong.of(place.id());
        }
    }

    /** Makes a move, and saves it. */
    public void play(M move) {
        Game<P, M> next = game.with(game.history().play(move));
        synchronized (library) {
            storedMoves = Math.min(storedMoves, game.history().cursor());
            change(unused -> next);
        }
    }

    /** Saves a change that leaves the list of moves as it is. */
    public void change(UnaryOperator<Game<P, M>> change) {
        synchronized (library) {
            game = change.apply(game);
            library.save(this);
        }
    }

    @Override
    Runnable write(Sql sql, long now) throws SQLException {
        Optional<GameRows.Place> updated =
                place == null ? Optional.empty() : GameRows.update(sql, place, game, storedMoves, now);
        // If another copy has moved on in this game, this line of play becomes a game of its own.
        GameRows.Place written = updated.isPresent() ? updated.get() : GameRows.insert(sql, game, now);
        return () -> {
            place = written;
            storedMoves = game.history().length();
        };
    }

    Optional<GameRows.Place> place() {
        return Optional.ofNullable(place);
    }
}
