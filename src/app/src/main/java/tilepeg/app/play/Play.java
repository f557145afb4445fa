package tilepeg.app.play;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.Game;
import tilepeg.app.storage.GameKind;
import tilepeg.app.storage.Library;
import tilepeg.app.storage.Origin;
import tilepeg.app.storage.Records;
import tilepeg.app.storage.SavedGame;
import tilepeg.app.storage.Status;
import tilepeg.coach.review.Review;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/**
 * What all games in progress share: the saved game, the question that may be open, and whoever is watching. A change is
 * saved first, then printed, then shown.
 *
 * @param <P> a position
 * @param <M> a move
 */
public abstract class Play<P extends Position<P, M>, M> {
    private final GameKind<P, M> kind;
    private final Library library;
    private final Console console;
    private final Seeds seeds;
    private final Prompt prompt = new Prompt(this::reportKey, this::confirmed);
    private Watcher<P, M> watcher = new Watcher<>() {};
    private @Nullable SavedGame<P, M> saved;
    private @Nullable Game<P, M> planned;
    private LongFunction<P> afterRestart = this::usualStart;

    protected Play(GameKind<P, M> kind, Library library, Console console, Seeds seeds) {
        this.kind = kind;
        this.library = library;
        this.console = console;
        this.seeds = seeds;
    }

    /** Acts on a key. False if the game has no use for it, in which case nothing has been printed yet. */
    public abstract boolean press(Key key);

    /** Asks for a new game with the same setup. */
    public abstract void restart(Key key);

    /** This game's coach, for reviews. */
    public abstract Reviewer<P, M> reviewer();

    /** Notes a key that did nothing. */
    public void ignore(Key key) {}

    /** Notes a key that did something outside the game, such as opening the menu. */
    public void reportAction(Key key, String action) {}

    /** The first position of a game for which nothing was chosen. */
    protected abstract P usualStart(long seed);

    /** Prints the lines that open a game, new or resumed. */
    protected abstract void announce(boolean resumed);

    /** Prints what a key did to a question. */
    protected abstract void reportKey(Key key, String effect);

    /** Prints the line that closes a game which the player quits or gives up. */
    protected abstract void reportLeaving(Question question);

    /** Chooses the game that {@link #open} begins. */
    public final void plan(LongFunction<P> start, Origin origin) {
        planned = Game.begin(kind, start.apply(seeds.next()), origin);
    }

    /** Makes sure that there is a game to play: the planned one, the latest unfinished one, or a new one. */
    public final void open() {
        if (saved == null && planned != null) {
            begin(planned);
        } else if (saved == null) {
            library.attempt(() -> library.catalogue().latestUnfinished(kind))
                    .flatMap(latest -> latest)
                    .ifPresentOrElse(
                            this::takeUp, () -> begin(Game.begin(kind, usualStart(seeds.next()), Origin.PLAYED)));
        }
    }

    /**
     * Goes on with a game from the library. The present one stays there.
     *
     * @throws BadInputException if that game cannot be opened
     */
    public final void resume(long id) {
        if (!isPlaying(id)) {
            SavedGame<P, M> stored = library.catalogue().load(kind, id);
            if (stored.game().givenUp()) {
                stored.change(game -> game.with(game.history()));
            }
            takeUp(stored);
        }
        library.catalogue().touch(id);
    }

    /** Goes on from a point in another game, as a practice game. The present game stays in the library. */
    public final void practise(History<P, M> from) {
        if (saved != null) {
            discardIfEmpty();
        }
        begin(new Game<>(kind, from.cut(), Origin.PRACTICE, false, false));
    }

    /** Marks the game as one in which the player had help. */
    public final void markAssisted() {
        if (!game().assisted()) {
            saved().change(Game::asAssisted);
            watcher.touched();
        }
    }

    /** The game's number in the library, once it has been written there. */
    public final OptionalLong id() {
        return saved().id();
    }

    /** Keeps the accuracy of a stored game's review, for the statistics. */
    public final void keepAccuracy(long id, Review<M> review) {
        library.attempt(() -> {
            library.catalogue().setAccuracy(id, review.verdicts().size(), review.accuracy());
            return id;
        });
    }

    /** Lets go of a game that has been deleted, so that the next {@link #open} finds another. */
    public final void forget(long id) {
        if (isPlaying(id)) {
            saved = null;
        }
    }

    /** How many moves stand in the game that {@link #open} would show, if it is unfinished and has any. */
    public final OptionalInt movesSoFar() {
        int moves = saved != null
                ? game().status() == Status.PLAYING ? position().moves() : 0
                : library.attempt(() -> library.catalogue().unfinished(kind, 1)).orElse(List.of()).stream()
                        .mapToInt(Entry::moves)
                        .sum();
        return moves > 0 ? OptionalInt.of(moves) : OptionalInt.empty();
    }

    /** Takes a key in a front end that has no use of its own for any. */
    public final void type(Key key) {
        if (prompt.isOpen()) {
            prompt.reply(key);
        } else if (!press(key)) {
            ignore(key);
        }
    }

    /** Prints the closing line of a game that is left without a question. */
    public final void interrupt() {
        reportLeaving(Question.QUIT);
    }

    public final GameKind<P, M> kind() {
        return kind;
    }

    public final Game<P, M> game() {
        return saved().game();
    }

    public final P position() {
        return game().position();
    }

    public final Prompt prompt() {
        return prompt;
    }

    /** The records of every setup of this game. */
    public final Records records() {
        return library.attempt(() -> library.records(kind)).orElse(Records.NONE);
    }

    /** The records of the setup being played. */
    public final Records variantRecords() {
        return library.attempt(() -> library.records(kind, kind.variant(position())))
                .orElse(Records.NONE);
    }

    public final void watch(Watcher<P, M> newWatcher) {
        watcher = newWatcher;
        watcher.show(position());
    }

    protected final Watcher<P, M> watcher() {
        return watcher;
    }

    protected final SavedGame<P, M> saved() {
        return Objects.requireNonNull(saved, "no game is open");
    }

    protected final void print(String line) {
        console.print(line);
    }

    protected final void askRestart(Key key, LongFunction<P> start) {
        afterRestart = start;
        prompt.ask(key, Question.RESTART);
    }

    /** Leaves this game for a new one. */
    protected final void replace(LongFunction<P> start) {
        discardIfEmpty();
        begin(Game.begin(kind, start.apply(seeds.next()), Origin.PLAYED));
    }

    private void discardIfEmpty() {
        if (game().history().length() == 0) {
            library.discard(saved());
        }
    }

    private void confirmed(Question question) {
        if (question == Question.RESTART
                && game().history().length() > 0
                && !position().isOver()) {
            saved().change(Game::asGivenUp);
        }
        reportLeaving(question);
        if (question == Question.RESTART) {
            replace(afterRestart);
        }
    }

    private void begin(Game<P, M> game) {
        planned = null;
        saved = library.add(game);
        announce(game.history().cursor() > 0);
        watcher.show(position());
    }

    private void takeUp(SavedGame<P, M> stored) {
        saved = stored;
        announce(true);
        watcher.show(position());
    }

    private boolean isPlaying(long id) {
        return saved != null && saved.id().equals(OptionalLong.of(id));
    }
}
