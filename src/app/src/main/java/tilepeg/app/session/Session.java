package tilepeg.app.session;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.SessionActions;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;
import tilepeg.engine.game.Stamp;

/**
 * One board and the game on it. It applies commands through the engine, and tells its listeners of each event in the
 * order in which they began to listen. It belongs to one thread, and is empty until its first {@link Command.Begin}.
 */
public final class Session<P extends Position<P, M>, M> {
    private final Ruleset<P, M> rules;
    private final Seeds seeds;
    private final Stopwatch stopwatch;
    private final List<Consumer<Event<P, M>>> listeners = new CopyOnWriteArrayList<>();
    private final Queue<Event<P, M>> untold = new ArrayDeque<>();
    private @Nullable Game<P, M> game;
    private @Nullable Question question;
    private Command.Restart<P, M> restart = new Command.Restart<>();
    private BiPredicate<Game<P, M>, M> holds = (now, move) -> false;

    private boolean inView = true;
    private boolean quit;
    private boolean telling;

    /** The seeds are those of the games that follow a restart. */
    public Session(Ruleset<P, M> rules, Seeds seeds, Stopwatch stopwatch) {
        this.stopwatch = stopwatch;
        this.rules = rules;
        this.seeds = seeds;
    }

    /** A session that holds a game from the start. */
    public static <P extends Position<P, M>, M> Session<P, M> of(Ruleset<P, M> rules, Game<P, M> game) {
        Session<P, M> session = new Session<>(rules, Seeds.random(), Stopwatch.none());
        session.send(new Command.Begin<>(game));
        return session;
    }

    /** Adds a listener, and returns what removes it again. */
    public Runnable listen(Consumer<Event<P, M>> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    public Game<P, M> game() {
        return Objects.requireNonNull(game, "no game has begun");
    }

    public P position() {
        return game().position();
    }

    public Optional<Question> question() {
        return Optional.ofNullable(question);
    }

    /** What a yes would do. */
    public Phrase consequenceOf(Question asked) {
        if (asked != Question.RESTART) {
            return asked.consequence();
        }
        if (position().isOver() && game().purpose().isSaved()) {
            return Phrase.of("consequence.restart.over");
        }
        return game().isEmpty() ? Phrase.of("consequence.restart.empty") : rules.restartConsequence(game());
    }

    /** Whether help would now mark the game as assisted, which it was not before. */
    public boolean helpWouldMark() {
        return game().helped().assisted() != game().assisted();
    }

    /** From now on, the player's moves that meet a condition are held back, and only told of. */
    public void holdBack(BiPredicate<Game<P, M>, M> condition) {
        holds = condition;
    }

    /** Time in which the board cannot be seen belongs to no move. */
    public void setInView(boolean seen) {
        inView = seen;
        stopwatch.setRunning(inView && question == null);
    }

    /** The time of play, with that of the move being thought about. None if the game's moves were not timed. */
    public OptionalLong millis() {
        History<P, M> history = game().history();
        if (history.cursor() == 0) {
            return OptionalLong.of(0);
        }
        return history.millis().stream()
                .map(played -> played + (position().isOver() ? 0 : stopwatch.sinceLap()))
                .findAny();
    }

    public boolean hasQuit() {
        return quit;
    }

    /** Sends a command that came from no key. */
    public void send(Command<P, M> command) {
        send(command, Key.CLICK);
    }

    /** Applies a command. Listeners hear of it once it is complete, and may send commands of their own. */
    public void send(Command<P, M> command, Key key) {
        apply(command, key);
        setInView(inView);
        if (telling) {
            return;
        }
        telling = true;
        try {
            while (!untold.isEmpty()) {
                Event<P, M> event = untold.remove();
                listeners.forEach(listener -> listener.accept(event));
            }
        } finally {
            telling = false;
        }
    }

    private void apply(Command<P, M> command, Key key) {
        if (command instanceof Command.Begin<P, M> begin) {
            question = null;

            stopwatch.lap();
            happen(new Event.Started<>(
                    begin.game(), begin.stored() ? Event.Started.Cause.LIBRARY : Event.Started.Cause.NEW));
        } else if (command instanceof Command.TakeHelp) {
            takeHelp();
        } else if (command instanceof Command.Annotate<P, M> annotate) {
            happen(new Event.Annotated<>(game().withNotes(annotate.notes())));
        } else if (command instanceof Command.Refuse<P, M> refuse) {
            happen(new Event.Refused<>(game(), key, Optional.empty(), refuse.reason()));
        } else if (command instanceof Command.Interrupt) {
            leave(Question.QUIT);
        } else if (question == null) {
            applyOnBoard(command, key);
        } else if (command instanceof Command.Answer<P, M> answer) {
            answer(question, answer.yes(), key);
        } else if (command instanceof Command.Quit) {
            // The window's close button works under the other question too.
            ask(Question.QUIT, key);
        } else {
            happen(new Event.Ignored<>(game(), key, true));
        }
    }

    private void applyOnBoard(Command<P, M> command, Key key) {
        int cursor = game().history().cursor();
        if (command instanceof Command.Play<P, M> play && !(game().purpose() instanceof Purpose.Replay)) {
            offer(play, key);
        } else if (command instanceof Command.Undo && canSeek()) {
            seekOrNote(cursor - 1, SessionActions.UNDO, key);
        } else if (command instanceof Command.Redo && canSeek()) {
            seekOrNote(cursor + 1, SessionActions.REDO, key);
        } else if (command instanceof Command.Seek<P, M> seek && canSeek()) {
            seek(Math.max(0, Math.min(game().history().length(), seek.moves())), key);
        } else if (command instanceof Command.Restart<P, M> wanted
                && game().purpose().afterRestart().isPresent()) {
            askRestart(wanted, key);

        } else if (command instanceof Command.Quit) {
            ask(Question.QUIT, key);
        } else if (command instanceof Command.ReportAction<P, M> note) {
            happen(new Event.ActionReported<>(game(), key, note.action()));
        } else {
            happen(new Event.Ignored<>(game(), key, false));
        }
    }

    private void offer(Command.Play<P, M> play, Key key) {
        M move = play.move();
        try {
            position().after(move);
        } catch (BadInputException refusal) {
            happen(new Event.Refused<>(game(), key, Optional.of(move), refusal.reason()));
            return;
        }
        if (play.author() == Stamp.Author.PLAYER && holds.test(game(), move)) {

            happen(new Event.Held<>(game(), key, move));
        } else {
            play(move, play.author(), key);
        }
    }

    private void play(M move, Stamp.Author author, Key key) {
        int lap = stopwatch.lap();
        // The clock starts with the first move.
        Stamp stamp = new Stamp(author, game().isEmpty() ? Math.min(0, lap) : lap);

        happen(new Event.Moved<>(game().with(game().history().play(move, stamp)), key, position(), move, stamp));
    }

    private boolean canSeek() {
        Purpose purpose = game().purpose();
        return purpose instanceof Purpose.Replay || rules.allowsUndo() && !(purpose instanceof Purpose.Solving);
    }

    private void seekOrNote(int target, Action action, Key key) {
        if (target < 0 || target > game().history().length()) {
            happen(new Event.ActionReported<>(game(), key, action));
        } else {
            seek(target, key);
        }
    }

    private void seek(int target, Key key) {

        History<P, M> before = game().history();
        Game<P, M> after = game().with(before.at(target)).helped();
        if (target == before.cursor() + 1) {
            happen(new Event.Redone<>(
                    after, key, before.position(), before.nextMove().orElseThrow()));
        } else if (target == before.cursor() - 1) {
            happen(new Event.Undone<>(after, key, before.lastMove().orElseThrow()));
        } else if (target != before.cursor()) {
            happen(new Event.Jumped<>(after));
        }
    }

    private void takeHelp() {
        if (helpWouldMark()) {
            happen(new Event.Helped<>(game().helped()));
        }
    }

    private void askRestart(Command.Restart<P, M> wanted, Key key) {
        restart = wanted;
        if (rules.asksBeforeRestart(position())) {
            ask(Question.RESTART, key);
        } else {
            startAgain();
        }
    }

    private void ask(Question asked, Key key) {
        question = asked;
        happen(new Event.Asked<>(game(), key, asked));
    }

    private void answer(Question asked, boolean yes, Key key) {
        question = null;
        happen(new Event.Answered<>(game(), key, yes));
        if (yes) {
            leave(asked);
        }
    }

    private void leave(Question reason) {
        quit = reason == Question.QUIT;
        boolean givesUp = !quit && !game().isEmpty() && !position().isOver();
        happen(new Event.Left<>(givesUp ? game().asGivenUp() : game(), reason));
        if (!quit) {
            startAgain();
        }
    }

    private void startAgain() {
        long seed = seeds.next();
        P start = restart.start()
                .map(chosen -> chosen.apply(seed))
                .orElseGet(() -> game().purpose() instanceof Purpose.TryAgain
                        ? rules.startFrom(game().history().start(), seed)
                        : rules.startLike(position(), seed));

        happen(new Event.Started<>(
                Game.begin(start, game().purpose().afterRestart().orElseThrow()), Event.Started.Cause.RESTART));
    }

    private void happen(Event<P, M> event) {
        game = event.game();
        untold.add(event);
    }
}
