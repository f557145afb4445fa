package tilepeg.app.desktop.games;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.daily.Shares;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.desktop.work.Outcome;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.learn.Coach;
import tilepeg.app.library.DayBook;
import tilepeg.app.library.SavedSession;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.Records;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Words;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/**
 * One game in the window, as view models see it: the session on which it is played, its coach, and its part of the library.
 */
public final class GameModel<P extends Position<P, M>, M> {
    /** The list is drawn first, and its pictures follow. */
    private static final long PICTURE_DELAY_MILLIS = 200;

    private final LibraryAccess library;
    private final GameDefinition<P, M> definition;
    private final Coach<P, M, ?> coach;
    private final ResultsModel results;
    private final SavedSession<P, M> saved;
    private final ReviewAheadModel<P, M> reviewAhead;

    private final ObjectProperty<Optional<Game<P, M>>> inPlay = new SimpleObjectProperty<>(Optional.empty());

    public GameModel(LibraryAccess library, Coach<P, M, ?> coach, ResultsModel results) {
        this(library, coach, results, library.sessions().of(coach.definition()));
    }

    private GameModel(LibraryAccess library, Coach<P, M, ?> coach, ResultsModel results, SavedSession<P, M> saved) {
        this.library = library;
        this.coach = coach;
        this.results = results;
        this.saved = saved;
        definition = coach.definition();
        reviewAhead = new ReviewAheadModel<>(library, coach);
        saved.session().listen(event -> {
            inPlay.set(Optional.of(event.game()));
            reviewAhead.follow(event.game().history());
        });
    }

    /** Fetches a game's game in progress, for a window that is still being built. */
    public static <P extends Position<P, M>, M> void openEarly(LibraryAccess library, GameDefinition<P, M> definition) {
        SavedSession<P, M> saved = library.sessions().of(definition);
        library.await(unused -> saved.opening(), begin -> begin.ifPresent(saved.session()::send));
    }

    /** The same game with a second session, for practice that leaves the game in progress where it is. */
    public GameModel<P, M> forPractice() {
        return new GameModel<>(library, coach, results, library.sessions().another(definition));
    }

    public GameDefinition<P, M> definition() {
        return definition;
    }

    public Coach<P, M, ?> coach() {
        return coach;
    }

    public LearningModel<P, M> learning() {
        return new LearningModel<>(library, coach);
    }

    public ReviewAheadModel<P, M> reviewAhead() {
        return reviewAhead;
    }

    public ResultsModel results() {
        return results;
    }

    public Threads threads() {
        return library.threads();
    }

    public LocalDate today() {
        return library.today();
    }

    /** It has a game once {@link #open} has called back. */
    public Session<P, M> session() {
        return saved.session();
    }

    /** What sets the game in play apart, such as "Practice · Assisted". */
    public ObservableValue<String> marks() {
        return inPlay.map(shown -> shown.stream()
                .flatMap(game -> definition.marks(game.purpose(), game.assisted()).stream())
                .map(mark -> Words.capitalised(Words.of(mark)))
                .collect(Collectors.joining(" · ")));
    }

    /** Nothing until the session has a game. */
    public ObservableValue<Optional<Game<P, M>>> inPlay() {
        return inPlay;
    }

    /** Makes sure that there is an unfinished game to play. */
    public void open(Runnable then) {
        begin(saved::opening, then, Outcome::unexpected);
    }

    /** Makes sure that there is a game to show, which may be finished. */
    public void comeBack(Runnable then) {
        begin(saved::returning, then, Outcome::unexpected);
    }

    /** Restarts if the start has the setup being played. Otherwise goes to that setup's game, and gives nothing up. */
    public void switchTo(LongFunction<P> start) {
        library.await(unused -> saved.switching(start), session()::send);
    }

    /** Goes on with a game from the library. The present one stays there. */
    public void resume(long id, Runnable then, Consumer<Phrase> refused) {
        begin(() -> saved.resuming(id), then, refused);
    }

    /** Goes on with a date's game, or begins it. */
    public void openDaily(LocalDate date, Runnable then, Consumer<Phrase> refused) {
        begin(() -> saved.daily(date), then, refused);
    }

    /** Fetches the first try at a date's game. */
    public void firstTry(LocalDate date, Consumer<Optional<DayBook.FirstTry<P, M>>> fetched) {
        library.ask(
                opened -> opened.attempt(() -> opened.days().tried(definition, date))
                        .flatMap(found -> found),
                fetched,
                unopenable -> {});
    }

    /** Fetches a few lines for a chat about that try. */
    public void share(LocalDate date, Consumer<String> fetched) {
        firstTry(
                date,
                first -> first.map(mine -> Shares.ofDay(
                                definition, date, mine.game().history(), mine.score(), mine.medal(), mine.assisted()))
                        .ifPresent(fetched));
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
    public void bestGames(P like, int most, Consumer<List<Entry>> fetched) {
        String setup = definition.setupName(like);
        library.askOr(opened -> opened.records(definition).best(setup, most), List.of(), fetched);
    }

    /** Fetches the best score without help in the other games of that setup, or 0. */
    public void bestScore(Consumer<Long> fetched) {
        String setup = definition.setupName(session().position());
        library.askOr(opened -> opened.records(definition).bestScore(setup, saved.id()), 0L, fetched);
    }

    /** Fetches the least milliseconds to each milestone in the other games of that setup. */
    public void bestTimes(Consumer<Map<Long, Long>> fetched) {
        String setup = definition.setupName(session().position());
        library.askOr(opened -> opened.records(definition).bestTimes(setup, saved.id()), Map.of(), fetched);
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
    public void noteReview(OptionalLong id, Game<P, M> game, double accuracy) {
        library.askOr(
                opened -> {
                    OptionalLong reviewed = id.isPresent() ? id : saved.id();
                    reviewed.ifPresent(
                            stored -> opened.catalogue().noteExamined(stored, game, OptionalDouble.of(accuracy)));
                    return reviewed.isPresent() && reviewed.equals(saved.id());
                },
                false,
                isInPlay -> {
                    if (isInPlay && game.examined().assisted()) {
                        session().send(new Command.TakeHelp<>());
                    }
                });
    }

    /** Has the library's thread choose a game for the session, and puts it on the board unless it is there. */
    private void begin(Supplier<Optional<Command<P, M>>> choice, Runnable then, Consumer<Phrase> refused) {
        library.await(
                unused -> choice.get(),
                command -> {
                    command.ifPresent(session()::send);
                    then.run();
                },
                refused);
    }
}
