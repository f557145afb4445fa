package tilepeg.app.library;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.Mode;
import tilepeg.app.session.Seeds;
import tilepeg.app.session.Session;
import tilepeg.app.session.StoredAs;
import tilepeg.app.session.definition.Console;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Status;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;

/**
 * A session whose games are kept in the library, and whose console lines are printed once they are. Both happen on the
 * library's thread, which may be the session's own. Every method but {@link #session} belongs to that thread too.
 *
 * @param <P> a position
 * @param <M> a move
 */
public final class SavedSession<P extends Position<P, M>, M> {
    private final Library library;
    private final GameDefinition<P, M> definition;
    private final Seeds seeds;
    private final Session<P, M> session;
    private final Autosave<P, M> autosave;
    private Optional<Game<P, M>> planned = Optional.empty();

    public SavedSession(
            Library library, Executor libraryThread, GameDefinition<P, M> definition, Seeds seeds, Console console) {
        this.library = library;
        this.definition = definition;
        this.seeds = seeds;
        session = new Session<>(definition, seeds);
        autosave = new Autosave<>(library, definition);
        Consumer<Event<P, M>> saveThenPrint = autosave.andThen(definition.consoleLines(console));
        session.listen(event -> libraryThread.execute(() -> saveThenPrint.accept(event)));
    }

    public Session<P, M> session() {
        return session;
    }

    /** Chooses the game for the first {@link #opening}. */
    public void plan(Game<P, M> game) {
        planned = Optional.of(game);
    }

    /** The command that gives the session a game, unless it has one: the planned, the latest unfinished or a new one. */
    public Optional<Command.Begin<P, M>> opening() {
        if (autosave.saved().isPresent()) {
            return Optional.empty();
        }
        if (planned.isPresent()) {
            Command.Begin<P, M> begin = new Command.Begin<>(planned.get());
            planned = Optional.empty();
            return Optional.of(begin);
        }
        return library.attempt(() -> library.catalogue().latestUnfinished(definition))
                .flatMap(latest -> latest)
                .or(() ->
                        Optional.of(new Command.Begin<>(Game.begin(definition.usualStart(seeds.next()), Mode.PLAYED))));
    }

    /**
     * The command that goes on with a stored game, unless the session is playing it. The next start resumes it too.
     *
     * @throws BadInputException if that game cannot be opened
     */
    public Optional<Command.Begin<P, M>> resuming(long id) {
        Optional<Command.Begin<P, M>> begin = isPlaying(id)
                ? Optional.empty()
                : Optional.of(takenUp(library.catalogue().open(definition, id)));
        library.catalogue().touch(id);
        return begin;
    }

    /** The number of the session's game in the library, once it has been written there. */
    public OptionalLong id() {
        return autosave.saved().flatMap(SavedGame::storedAs).stream()
                .mapToLong(StoredAs::id)
                .findFirst();
    }

    /** Lets go of a game that has been deleted, so that the next {@link #opening} finds another. */
    public void forget(long id) {
        if (isPlaying(id)) {
            autosave.forget();
        }
    }

    /** How many moves stand in the game that opening would show, or 0 if that is finished. */
    public int movesSoFar() {
        return autosave.saved()
                .map(SavedGame::game)
                .map(game -> definition.statusOf(game) == Status.PLAYING
                        ? game.history().cursor()
                        : 0)
                .or(() -> library.attempt(() -> library.catalogue().unfinished(definition, 1).stream()
                        .mapToInt(Entry::moves)
                        .sum()))
                .orElse(0);
    }

    private Command.Begin<P, M> takenUp(Command.Begin<P, M> stored) {
        Game<P, M> game = stored.game();
        if (!game.givenUp()) {
            return stored;
        }
        SavedGame<P, M> saved = new SavedGame<>(library, definition, game, stored.storedAs());
        saved.save(game.with(game.history()), game.history().length());
        return new Command.Begin<>(saved.game(), saved.storedAs());
    }

    private boolean isPlaying(long id) {
        return id().equals(OptionalLong.of(id));
    }
}
