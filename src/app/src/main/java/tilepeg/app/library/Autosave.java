package tilepeg.app.library;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.Position;

/** The listener that keeps a session's game in the library, if its purpose is one that is saved. */
final class Autosave<P extends Position<P, M>, M> implements Consumer<Event<P, M>> {
    private final Library library;
    private final GameDefinition<P, M> definition;

    private final List<SavedGame<P, M>> expected = new ArrayList<>();
    private @Nullable SavedGame<P, M> saved;

    /** Whether the game is only a copy of part of another, so far. */
    private boolean onlyACopy;

    /** When the game was put on the board, until its day has been counted. */
    private @Nullable OffsetDateTime opened;

    Autosave(Library library, GameDefinition<P, M> definition) {
        this.library = library;
        this.definition = definition;
    }

    @Override
    public void accept(Event<P, M> event) {
        Game<P, M> game = event.game();
        if (event instanceof Event.Started<P, M> started) {
            start(game, started.cause() == Event.Started.Cause.RESTART);
            opened = library.localTime();
        } else if (saved != null && game != saved.game() && (!onlyACopy || event instanceof Event.Moved)) {
            onlyACopy = false;
            saved.save(
                    game,
                    event instanceof Event.Moved
                            ? game.history().cursor() - 1
                            : game.history().length());
        }
        if (game.purpose() instanceof Purpose.Daily daily
                && opened != null
                && !game.isEmpty()
                && library.days().notePlayed(daily.date(), opened)) {
            opened = null;
        }
    }

    /** The game that is being kept. */
    Optional<SavedGame<P, M>> saved() {
        return Optional.ofNullable(saved);
    }

    /** The command that puts a game from the library on the board, after which it is kept as that game. */
    Command.Begin<P, M> resume(SavedGame<P, M> game) {
        expected.add(game);
        return new Command.Begin<>(game.game(), true);
    }

    /** Stops keeping the game, which has been deleted. */
    void forget() {
        keep(null);
    }

    private void start(Game<P, M> game, boolean restarted) {
        Optional<SavedGame<P, M>> resumed =
                expected.stream().filter(known -> known.game() == game).findFirst();
        resumed.ifPresent(expected::remove);
        if (saved != null
                && isSpare(saved, restarted)
                && (resumed.isEmpty()
                        || resumed.get() != saved && !resumed.get().id().equals(saved.id()))) {
            library.discard(saved);
        }
        keep(resumed.orElseGet(
                () -> game.purpose().isSaved() ? new SavedGame<>(library, definition, game, restarted) : null));
        onlyACopy = game.purpose() instanceof Purpose.TryAgain;
        if (saved != null && resumed.isEmpty() && !onlyACopy) {
            saved.save(game, 0);
        }
    }

    /** A game with no move is not kept, unless it came from a file, or stands for a restart until the next one. */
    private static boolean isSpare(SavedGame<?, ?> left, boolean restarting) {
        return left.game().isEmpty()
                && !(left.game().purpose() instanceof Purpose.Imported)
                && (restarting || !left.isRestarted());
    }

    private void keep(@Nullable SavedGame<P, M> next) {
        library.inPlay(saved, next);
        saved = next;
    }
}
