package tilepeg.app.library;

import java.time.LocalDate;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import tilepeg.app.daily.DailyDeal;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Seeds;
import tilepeg.app.session.Session;
import tilepeg.app.session.Stopwatch;
import tilepeg.app.session.definition.Console;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Status;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;

/**
 * A session whose games are kept in the library, and whose console lines are printed once they are. Both happen on the
 * library's thread, which may be the session's own. Every method but {@link #session} belongs to that thread too.
 */
public final class SavedSession<P extends Position<P, M>, M> {
    private final Library library;
    private final GameDefinition<P, M> definition;
    private final Seeds seeds;

    private final Session<P, M> session;
    private final Autosave<P, M> autosave;
    private final GameFinder<P, M> finder;
    private Optional<Command<P, M>> planned = Optional.empty();

    public SavedSession(
            Library library,
            Executor libraryThread,
            GameDefinition<P, M> definition,
            Seeds seeds,
            Console console,
            Stopwatch stopwatch) {
        this.library = library;
        this.definition = definition;
        this.seeds = seeds;
        session = new Session<>(definition, seeds, stopwatch);
        autosave = new Autosave<>(library, definition);
        finder = new GameFinder<>(library, definition);
        Consumer<Event<P, M>> saveThenPrint = autosave.andThen(definition.consoleLines(console));
        session.listen(event -> libraryThread.execute(() -> saveThenPrint.accept(event)));
    }

    public Session<P, M> session() {
        return session;
    }

    /** Chooses the game for the first {@link #opening}. */
    public void plan(Game<P, M> game) {
        planned = Optional.of(new Command.Begin<>(game));
    }

    /** The same for a date's game. Call it before any other thread has the library. */
    public void planDaily(LocalDate date) {
        planned = daily(date);
    }

    /** The command that gives the session an unfinished game, unless it has one: the planned, the latest or a new one. */
    public Optional<Command<P, M>> opening() {
        if (planned.isPresent()) {
            Command<P, M> begin = planned.get();
            planned = Optional.empty();
            return Optional.of(begin);
        }
        return unfinished().map(this::goOnWith).orElseGet(() -> Optional.of(begin(this::freshStart)));
    }

    /** The same, except that a finished game stays on the board: for a player who has only looked elsewhere. */
    public Optional<Command<P, M>> returning() {
        return present().map(this::goOnWith).orElseGet(this::opening);
    }

    /**
     * The command that goes on with a stored game, unless the session has it as it stands. The next start resumes it too.
     *
     * @throws BadInputException if that game cannot be opened
     */
    public Optional<Command<P, M>> resuming(long id) {
        SavedGame<P, M> saved =
                present().filter(game -> game.id().equals(Optional.of(id))).orElseGet(() -> finder.open(id));
        Game<P, M> game = saved.game();
        if (game.givenUp()) {
            saved.save(game.with(game.history()), game.history().length());
            return Optional.of(autosave.resume(saved));
        }
        saved.touch();
        return goOnWith(saved);
    }

    /**
     * The command that goes on with the first try at a date's game, or begins it.
     *
     * @throws BadInputException if that try was given up, and so lost
     */
    public Optional<Command<P, M>> daily(LocalDate date) {
        Optional<Long> first =
                library.attempt(() -> library.days().firstTry(definition, date)).flatMap(found -> found);
        if (first.isEmpty()) {
            Purpose purpose = new Purpose.Daily(date);
            boolean begun = autosave.saved()
                    .filter(game -> game.game().purpose().equals(purpose))
                    .isPresent();
            return begun
                    ? Optional.empty()
                    : Optional.of(new Command.Begin<>(Game.begin(DailyDeal.start(definition, date), purpose)));
        }
        Game<P, M> game = finder.open(first.get()).game();
        if (game.givenUp() && definition.statusOf(game) == Status.LOST) {
            throw new BadInputException("daily.given-up", date);
        }
        // A first try that was deleted has only been taken off the list.
        library.catalogue().unhide(first.get());
        return resuming(first.get());
    }

    /** The command for a chosen setup: a restart if it is being played, and otherwise its own game in progress or a new one. */
    public Command<P, M> switching(LongFunction<P> start) {
        String setupName = definition.setupName(start.apply(0));
        if (autosave.saved()
                .filter(game -> game.game().purpose() instanceof Purpose.TryAgain
                        || game.game().purpose().counts() && game.setupName().equals(setupName))
                .isPresent()) {
            return new Command.Restart<>(Optional.of(start));
        }
        Optional<SavedGame<P, M>> inProgress = finder.latestUnfinished(setupName);
        inProgress.ifPresent(SavedGame::touch);
        return inProgress.<Command<P, M>>map(autosave::resume).orElseGet(() -> begin(start));
    }

    /** The game that {@link #opening} would show. A new one is dealt from another seed. */
    public Game<P, M> offer() {
        return unfinished().map(SavedGame::game).orElseGet(() -> Game.begin(freshStart(0), new Purpose.Play()));
    }

    /** The number of the session's game in the library, once it has been written there. */
    public OptionalLong id() {
        return autosave.saved().flatMap(SavedGame::id).map(OptionalLong::of).orElse(OptionalLong.empty());
    }

    /** Lets go of a game that has been deleted, so that the next {@link #opening} finds another. */
    public void forget(long id) {
        if (id().equals(OptionalLong.of(id))) {
            autosave.forget();
        }
    }

    private Optional<SavedGame<P, M>> present() {
        return autosave.saved().flatMap(finder::refreshed);
    }

    private Optional<SavedGame<P, M>> unfinished() {
        return present().filter(SavedGame::isUnfinished).or(() -> finder.latestUnfinished(null));
    }

    private Optional<Command<P, M>> goOnWith(SavedGame<P, M> game) {
        return autosave.saved().equals(Optional.of(game)) ? Optional.empty() : Optional.of(autosave.resume(game));
    }

    private Command<P, M> begin(LongFunction<P> start) {
        return new Command.Begin<>(Game.begin(start.apply(seeds.next()), new Purpose.Play()));
    }

    private P freshStart(long seed) {
        return autosave.saved()
                .map(last -> definition.startLike(last.game().position(), seed))
                .orElseGet(() -> definition.usualStart(seed));
    }
}
