package tilepeg.app.library;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.StoredAs;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.Position;

/** The listener that keeps a session's game in the library, if its mode is one that is saved. */
final class Autosave<P extends Position<P, M>, M> implements Consumer<Event<P, M>> {
    private final Library library;
    private final GameDefinition<P, M> definition;
    private @Nullable SavedGame<P, M> saved;

    Autosave(Library library, GameDefinition<P, M> definition) {
        this.library = library;
        this.definition = definition;
    }

    @Override
    public void accept(Event<P, M> event) {
        Game<P, M> game = event.game();
        if (event instanceof Event.Started<P, M> started) {
            start(game, started.storedAs());
        } else if (saved != null && game != saved.game()) {
            saved.save(
                    game,
                    event instanceof Event.Moved
                            ? game.history().cursor() - 1
                            : game.history().length());
        }
    }

    /** The game that is being kept. */
    Optional<SavedGame<P, M>> saved() {
        return Optional.ofNullable(saved);
    }

    /** Stops keeping the game, which has been deleted. */
    void forget() {
        saved = null;
    }

    private void start(Game<P, M> game, Optional<StoredAs> storedAs) {
        if (saved != null && saved.game().isEmpty() && storedAs.isEmpty()) {
            library.discard(saved);
        }
        saved = game.mode().isSaved() ? new SavedGame<>(library, definition, game, storedAs) : null;
        if (saved != null && storedAs.isEmpty()) {
            saved.save(game, 0);
        }
    }
}
