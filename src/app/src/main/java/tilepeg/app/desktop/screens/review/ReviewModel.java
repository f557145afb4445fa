package tilepeg.app.desktop.screens.review;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.Drill;
import tilepeg.app.review.ReviewPage;
import tilepeg.app.review.ReviewReport;
import tilepeg.app.review.Stretch;
import tilepeg.app.session.Game;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Words;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** A review as it is being made and read: its progress, its result, and the page in view. */
public final class ReviewModel<P extends Position<P, M>, M, R extends ReviewReport<M>> {
    /** Until the review is done. */
    private static final int NO_PAGE = -1;

    private final GameModel<P, M> game;
    private final Coach<P, M, R> coach;
    private final Game<P, M> reviewed;
    private final History<P, M> history;
    private final OptionalLong id;
    private final Function<Phrase, String> words;
    private final LatestTask worker;
    private final StretchModel stretch;
    private final ObjectProperty<Optional<R>> report = new SimpleObjectProperty<>(Optional.empty());

    /** The same with the moments of the stretch in view, once they have been found. */
    private final ObjectProperty<Optional<R>> focused = new SimpleObjectProperty<>(Optional.empty());

    /** Of the page in view. */
    private final ObjectProperty<Integer> number = new SimpleObjectProperty<>(NO_PAGE);

    private final ObservableValue<Optional<ReviewPage>> page = Bindings.createObjectBinding(
            () -> focused.get().filter(done -> number.get() != NO_PAGE).map(done -> done.page(number.get())),
            number,
            focused);
    private final Live<Double> progress = new Live<>(0.0);
    private final Live<String> status = new Live<>(Words.of("review.waiting"));
    private final Live<Boolean> ready = Live.following(number.map(shown -> shown != NO_PAGE));
    private final Live<Boolean> measuring = Live.following(
            report.map(known -> known.filter(ReviewReport::isOutline).isPresent()));
    private final Live<List<Fact>> figures =
            Live.following(report.map(done -> done.map(ReviewModel::figures).orElse(List.of())));
    private final Live<String> headline = Live.following(
            report.map(done -> done.map(ReviewReport::headline).map(Words::of).orElse(Words.of("action.review"))));
    private final Live<String> summary = Live.following(
            report.map(done -> done.map(this::summary).map(Words::of).orElse("")));
    private final Live<String> name = Live.following(worded(shown ->
            Optional.of(isCoachs(number.get()) ? Phrase.of("review.autoplay.page", shown.name()) : shown.name())));
    private final Live<String> title = Live.following(worded(shown -> Optional.of(shown.title())));
    private final Live<String> cost = Live.following(worded(shown -> Optional.of(shown.cost())));
    private final Live<String> text = Live.following(worded(shown -> Optional.of(shown.text())));
    private final Live<String> lesson = Live.following(worded(shown -> shown.lesson()
            .filter(advice -> !isCoachs(number.get()))
            .map(advice -> Phrase.of("review.lesson", advice))));

    /** The number is that of a stored game; with none, the moves are those of the game in play. */
    ReviewModel(
            GameModel<P, M> game,
            Coach<P, M, R> coach,
            Game<P, M> reviewed,
            OptionalLong id,
            Function<Phrase, String> words) {
        this.words = words;
        this.game = game;
        this.coach = coach;
        this.reviewed = reviewed;
        history = reviewed.history();
        this.id = id;
        worker = new LatestTask(game.threads());
        stretch = new StretchModel(history.cursor(), coach.definition().splitsOf(history));
        stretch.shown().subscribe((old, now) -> focus());
    }

    public Live<Double> getProgress() {
        return progress;
    }

    public Live<String> getStatus() {
        return status;
    }

    public Live<Boolean> getReady() {
        return ready;
    }

    /** Whether an outline is in view, and the rest is to come. */
    public Live<Boolean> getMeasuring() {
        return measuring;
    }

    public Live<List<Fact>> getFigures() {
        return figures;
    }

    public Live<String> getHeadline() {
        return headline;
    }

    public Live<String> getSummary() {
        return summary;
    }

    public Live<String> getName() {
        return name;
    }

    public Live<String> getTitle() {
        return title;
    }

    public Live<String> getCost() {
        return cost;
    }

    public Live<String> getText() {
        return text;
    }

    public Live<String> getLesson() {
        return lesson;
    }

    ObservableValue<Optional<R>> report() {
        return focused;
    }

    StretchModel stretch() {
        return stretch;
    }

    ObservableValue<Integer> number() {
        return number;
    }

    ObservableValue<ReviewPage.Tone> tone() {
        return page.map(shown -> shown.map(ReviewPage::tone).orElse(ReviewPage.Tone.PLAIN));
    }

    /** Starts the review unless it is done, and opens it at its first stop of interest. */
    void start() {
        if (report.get().filter(known -> !known.isOutline()).isPresent()) {
            focus();
            return;
        }
        game.reviewAhead().cancel();
        AtomicInteger percent = new AtomicInteger();
        DoubleConsumer progressed = share -> {
            if (percent.getAndSet((int) (100 * share)) != (int) (100 * share)) {
                game.threads().ui().execute(() -> {
                    progress.set(share);
                    status.set(Words.of(coach.reviewing(history)));
                });
            }
        };
        worker.<R>runInSteps(
                outlined -> coach.reviewInSteps(history, outlined, progressed),
                this::show,
                refusal -> status.set(Words.sentence(refusal)));
    }

    /** A reader of the outline stays on their page. */
    private void show(R found) {
        report.set(Optional.of(found));
        focused.set(report.get());
        if (number.get() == NO_PAGE) {
            goTo(found.opensAt());
            game.noteReview(id, reviewed, found.review().accuracy());
        }
    }

    void cancel() {
        worker.cancel();
    }

    /** Shows a page, or the nearest that there is. */
    void goTo(int wanted) {
        report.get().ifPresent(done -> {
            number.set(Math.max(
                    done.stops().contains(ReviewReport.OVERVIEW) ? ReviewReport.OVERVIEW : 1,
                    Math.min(done.pages(), wanted)));
            stretch.reach(number.get());
        });
    }

    /** Finds the moments of the stretch in view. A reader who has been put at its edge is taken on to the first. */
    private void focus() {
        Stretch wanted = stretch.shown().getValue();
        R whole = report.get().orElseThrow();
        int edge = wanted.contains(number.get()) ? NO_PAGE : Math.max(1, wanted.first());
        if (edge != NO_PAGE) {
            number.set(edge);
        }
        worker.run(() -> stretch.isWhole(wanted) ? whole : coach.within(whole, wanted), found -> {
            focused.set(Optional.of(found));
            if (number.get() == edge) {
                found.moments().stream().findFirst().ifPresent(this::goTo);
            }
        });
    }

    void step(int moves) {
        goTo(number.get() + moves);
    }

    /** Goes to the next stop or, with -1, to the one before. */
    void leap(int way) {
        stop(way).ifPresent(this::goTo);
    }

    ObservableValue<Boolean> canLeap(int way) {
        return Bindings.createBooleanBinding(() -> stop(way).isPresent(), number, focused);
    }

    /** The game as it stood before the move in view, or before the last move if that ended it. */
    History<P, M> before() {
        return history.cut()
                .at(number.get() == ReviewReport.OVERVIEW ? history.cursor() : number.get() - 1)
                .beforeItsEnd();
    }

    ObservableValue<Boolean> canLearn() {
        return focused.map(done -> !moments().isEmpty());
    }

    ObservableValue<Boolean> hasNothingToLearn() {
        return focused.map(done -> done.filter(known -> !known.isOutline()).isPresent()
                && moments().isEmpty());
    }

    /** The player's moments, to be tried again. */
    List<Drill> moments() {
        return focused.get().map(done -> coach.drillsOf(history, done.slips())).orElse(List.of());
    }

    /** A game that goes on must keep what it hides. */
    long seedOfMoments() {
        return history.position().isOver() || reviewed.givenUp() ? coach.seedOfMoment(history.position()) : 0;
    }

    private Phrase summary(ReviewReport<M> done) {
        return isCoachs(Math.min(done.opensAt(), done.length())) ? Phrase.of("review.autoplay") : done.summary();
    }

    private boolean isCoachs(int move) {
        return move >= 1
                && move <= history.cursor()
                && history.stampsFrom(0).get(move - 1).isCoachs();
    }

    private Optional<Integer> stop(int way) {
        return focused.get().map(ReviewReport::stops).orElse(List.of()).stream()
                .filter(stop -> way * (stop - number.get()) > 0)
                .min(Comparator.comparingInt(stop -> way * stop));
    }

    private ObservableValue<String> worded(Function<ReviewPage, Optional<Phrase>> part) {
        return page.map(
                shown -> shown.flatMap(part).map(phrase -> words.apply(phrase)).orElse(""));
    }

    private static List<Fact> figures(ReviewReport<?> done) {
        Fact accuracy = Fact.of(
                done.review().rough() ? "fact.rough-accuracy" : "fact.accuracy",
                Phrase.of("percent", Math.round(done.review().accuracy())));
        return Stream.concat(Stream.of(accuracy), done.figures().stream()).toList();
    }
}
