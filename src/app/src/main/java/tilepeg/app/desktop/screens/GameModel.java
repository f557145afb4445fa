package tilepeg.app.desktop.screens;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.library.SavedSession;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.Records;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Mode;
import tilepeg.app.session.Session;
import tilepeg.app.session.daily.Challenge;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Reviewer;
import tilepeg.app.session.definition.Status;
import tilepeg.app.session.review.ReviewReport;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/**
 * One game in the window, as view models see it: the session on which it is played, its coach, and its part of the library.
 *
 * @param <P> a position
 * @param <M> a move
 */
public final class GameModel<P extends Position<P, M>, M> {
    /** The list is drawn first, and its pictures follow. */
    private static final long PICTURE_DELAY_MILLIS = 200;

    private final LibraryAccess library;
    private final GameDefinition<P, M> definition;
    private final Reviewer<P, M> reviewer;
    private final ResultsModel results;
    private final SavedSession<P, M> saved;

    private final MarksModel<P, M> marks;

    public GameModel(
            LibraryAccess library, GameDefinition<P, M> definition, Reviewer<P, M> reviewer, ResultsModel results) {
        this(library, definition, reviewer, results, library.sessionOf(definition));
    }

    private GameModel(
            LibraryAccess library,
            GameDefinition<P, M> definition,
            Reviewer<P, M> reviewer,
            ResultsModel results,
            SavedSession<P, M> saved) {
        this.library = library;
        this.definition = definition;
        this.reviewer = reviewer;
        this.results = results;
        this.saved = saved;
        marks = new MarksModel<>(library, definition, reviewer.rival(), saved.session());
    }

    /** The same game with a second session, for practice that leaves the game in progress where it is. */
    public GameModel<P, M> aside() {
        return new GameModel<>(library, definition, reviewer, results, library.sessionAside(definition));
    }

    public GameDefinition<P, M> definition() {
        return definition;
    }

    public Reviewer<P, M> reviewer() {
        return reviewer;
    }

    public TrainingModel<P, M> training() {
        return new TrainingModel<>(library, definition, reviewer);
    }

    public long nextSeed() {
        return library.nextSeed();
    }

    public ResultsModel results() {
        return results;
    }

    public Threads threads() {
        return library.threads();
    }

    /** It has a game once {@link #open} has called back. */
    public Session<P, M> session() {
        return saved.session();
    }

    /** What sets the game in play apart, such as "Practice · Assisted". */
    public ObservableValue<String> marks() {
        return marks.marks();
    }

    /** Whether the game in play is that of a date. */
    public ObservableValue<Boolean> daily() {
        return marks.daily();
    }

    /** One of the messages that each game has in its own words, under its name. */
    public Phrase phrase(String key, Object... arguments) {
        return Phrase.of(definition.name() + "." + key, arguments);
    }

    /** Makes sure that there is an unfinished game to play. */
    public void open(Runnable then) {
        library.open(definition, then);
    }

    /** Makes sure that there is a game to show, which may be finished. */
    public void comeBack(Runnable then) {
        library.begin(saved, SavedSession::returning, then);
    }

    /** Restarts if the start has the setup being played. Otherwise goes to that setup's game, and gives nothing up. */
    public void switchTo(LongFunction<P> start) {
        library.await(unused -> saved.switching(start), session()::send);
    }

    /** Goes on with a game from the library. The present one stays there. */
    public void resume(long id, Runnable then, Consumer<Phrase> refused) {
        library.begin(saved, chooser -> chooser.resuming(id), then, refused);
    }

    /** Goes on from a point in another game, as a practice game. */
    public void practise(History<P, M> from) {
        session().send(new Command.Begin<>(Game.of(from, Mode.PRACTICE)));
    }

    /** Goes on with today's game, or begins it. */
    public void openDaily(Runnable then, Consumer<Phrase> refused) {
        library.await(
                opened -> opened.days().today(),
                today -> library.begin(saved, chooser -> chooser.daily(today), then, refused));
    }

    /** Fetches today's date, and the first try at its game. */
    public void daily(BiConsumer<LocalDate, Optional<Game<P, M>>> fetched) {
        library.<Runnable>ask(
                opened -> {
                    LocalDate today = opened.days().today();
                    Optional<Game<P, M>> first = opened.attempt(() -> opened.days()
                                    .firstTry(definition, today)
                                    .map(id -> opened.catalogue()
                                            .load(definition, id)
                                            .game()))
                            .flatMap(found -> found);
                    return () -> fetched.accept(today, first);
                },
                Runnable::run,
                unopenable -> {});
    }

    /** @throws BadInputException if the game cannot be put into a code */
    public String challengeOf(History<P, M> game) {
        return Challenge.of(definition, reviewer.rival().orElseThrow(), game).code();
    }

    /**
     * Starts a challenge's deal. It is practice, since the player may have seen it before.
     *
     * @throws BadInputException if the code is for no deal
     */
    public void accept(Challenge challenge) {
        P start = reviewer.rival().orElseThrow().start(challenge.start());
        marks.expect(challenge);
        practise(History.from(start));
    }

    /** Lets go of a stored game that has been deleted. */
    public void forget(long id) {
        library.tell(unused -> saved.forget(id));
    }

    /** Fetches a stored game. */
    public void load(long id, Consumer<Game<P, M>> loaded, Consumer<Phrase> refused) {
        library.await(opened -> opened.catalogue().load(definition, id).game(), loaded, refused);
    }

    /** The same for a picture, which no key waits for. A game that cannot be opened has none. */
    public void peek(long id, Consumer<Optional<History<P, M>>> loaded) {
        Consumer<Phrase> none = refusal -> loaded.accept(Optional.empty());
        LatestTask task = new LatestTask(threads());
        task.pause(
                PICTURE_DELAY_MILLIS,
                () -> library.ask(
                        opened -> opened.catalogue().read(definition, id),
                        replay -> task.run(() -> Optional.of(replay.get().history()), loaded, none),
                        none));
    }

    /** Fetches the records of the setup being played. */
    public void records(Consumer<Records> fetched) {
        String setup = definition.setupName(session().position());
        library.askOr(opened -> opened.records(definition).of(setup), Records.NONE, fetched);
    }

    /** Fetches so many of the best results without help in that setup. */
    public void bestGames(int most, Consumer<List<Entry>> fetched) {
        String setup = definition.setupName(session().position());
        library.askOr(opened -> opened.records(definition).best(setup, most), List.of(), fetched);
    }

    /** Fetches the game that {@link #open} would show, and the records of its setup. */
    public void offer(BiConsumer<Game<P, M>, Records> fetched) {
        library.<Runnable>askOr(
                opened -> {
                    Game<P, M> game = saved.offer();
                    Records records = opened.records(definition).of(definition.setupName(game.position()));
                    return () -> fetched.accept(game, records);
                },
                () -> {},
                Runnable::run);
    }

    /** Notes the review of a stored game, or with no number that of the game in play. It is help to a game in progress. */
    public void noteReview(OptionalLong id, ReviewReport<M> report) {
        library.askOr(
                opened -> {
                    OptionalLong reviewed = id.isPresent() ? id : saved.id();
                    reviewed.ifPresent(stored -> opened.catalogue().noteReview(stored, report));
                    return reviewed.isPresent() && reviewed.equals(saved.id());
                },
                false,
                inPlay -> {
                    if (inPlay && definition.statusOf(session().game()) == Status.PLAYING) {
                        session().send(new Command.TakeHelp<>());
                    }
                });
    }
}
