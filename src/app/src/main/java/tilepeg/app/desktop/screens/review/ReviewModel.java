package tilepeg.app.desktop.screens.review;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.screens.GameModel;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.session.definition.Fact;
import tilepeg.app.session.definition.ReviewReport;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;
import tilepeg.coach.review.Grade;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** A review as it is being made and read: its progress, its result, and the move in view. */
public final class ReviewModel<P extends Position<P, M>, M> {
    private final GameModel<P, M> game;
    private final History<P, M> history;
    private final OptionalLong id;
    private final Function<Phrase, String> words;
    private final LatestTask worker;
    private final ObjectProperty<Optional<ReviewReport<M>>> report = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<ReviewReport.Move<M>>> move = new SimpleObjectProperty<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Double> progress = new ReadOnlyObjectWrapper<>(0.0);
    private final ReadOnlyStringWrapper status = new ReadOnlyStringWrapper(Words.of("review.waiting"));
    private final ObservableValue<Boolean> ready = move.map(Optional::isPresent);
    private final ObservableValue<List<Fact>> figures =
            report.map(done -> done.map(ReviewModel::figures).orElse(List.of()));
    private final ObservableValue<List<Fact>> facts =
            move.map(shown -> shown.map(ReviewReport.Move::facts).orElse(List.of()));
    private final ObservableValue<String> summary =
            report.map(done -> done.map(this::summary).orElse(""));
    private final ObservableValue<String> heading = worded(this::heading);
    private final ObservableValue<String> grade =
            worded(shown -> Tokens.phrase("grade", shown.verdict().grade()));
    private final ObservableValue<String> reason = worded(ReviewReport.Move::reason);

    /** The number is that of a stored game; with none, the moves are those of the game in play. */
    ReviewModel(GameModel<P, M> game, History<P, M> history, OptionalLong id, Function<Phrase, String> words) {
        this.words = words;
        this.game = game;
        this.history = history;
        this.id = id;
        worker = new LatestTask(game.threads());
    }

    public Double getProgress() {
        return progress.get();
    }

    public ReadOnlyObjectProperty<Double> progressProperty() {
        return progress.getReadOnlyProperty();
    }

    public String getStatus() {
        return status.get();
    }

    public ReadOnlyStringProperty statusProperty() {
        return status.getReadOnlyProperty();
    }

    public boolean isReady() {
        return ready.getValue();
    }

    public ObservableValue<Boolean> readyProperty() {
        return ready;
    }

    public List<Fact> getFigures() {
        return figures.getValue();
    }

    public ObservableValue<List<Fact>> figuresProperty() {
        return figures;
    }

    public List<Fact> getFacts() {
        return facts.getValue();
    }

    public ObservableValue<List<Fact>> factsProperty() {
        return facts;
    }

    public String getHeading() {
        return heading.getValue();
    }

    public ObservableValue<String> headingProperty() {
        return heading;
    }

    public String getGrade() {
        return grade.getValue();
    }

    public ObservableValue<String> gradeProperty() {
        return grade;
    }

    public String getReason() {
        return reason.getValue();
    }

    public ObservableValue<String> reasonProperty() {
        return reason;
    }

    public String getSummary() {
        return summary.getValue();
    }

    public ObservableValue<String> summaryProperty() {
        return summary;
    }

    ObservableValue<Optional<ReviewReport<M>>> report() {
        return report;
    }

    ObservableValue<Optional<ReviewReport.Move<M>>> move() {
        return move;
    }

    /** Starts the review unless it is done, and opens it at the move that lost the most. */
    void start() {
        if (report.get().isPresent()) {
            return;
        }
        AtomicInteger percent = new AtomicInteger();
        DoubleConsumer progressed = share -> {
            if (percent.getAndSet((int) (100 * share)) != (int) (100 * share)) {
                game.threads().ui().execute(() -> progress.set(share));
            }
        };
        worker.run(
                () -> game.reviewer().review(history, progressed),
                done -> {
                    report.set(Optional.of(done));
                    goTo(done.review().worst().map(Verdict::number).orElse(1));
                    game.noteReview(id, done);
                },
                refusal -> status.set(Words.sentence(refusal)));
    }

    void cancel() {
        worker.cancel();
    }

    /** Shows the verdict on a move, or on the nearest that there is. */
    void goTo(int number) {
        move.set(report.get()
                .filter(done -> done.length() > 0)
                .map(done -> done.move(Math.max(1, Math.min(done.length(), number)))));
    }

    void step(int moves) {
        goTo(number() + moves);
    }

    /** Goes to the next highlight, and from the last one round to the first. */
    void nextHighlight() {
        List<Integer> numbers = report.get().map(ReviewReport::highlights).orElse(List.of()).stream()
                .map(highlight -> highlight.verdict().number())
                .toList();
        Stream.concat(numbers.stream().filter(later -> later > number()), numbers.stream())
                .findFirst()
                .ifPresent(this::goTo);
    }

    /** The game as it stood before the move in view. */
    History<P, M> before() {
        return history.at(number() - 1);
    }

    /** Starts a practice game from before the move in view. */
    void tryAgain() {
        game.practise(before());
    }

    int number() {
        return move.get().map(shown -> shown.verdict().number()).orElse(1);
    }

    private String word(Phrase phrase) {
        return words.apply(phrase);
    }

    private String summary(ReviewReport<M> done) {
        return Words.of(done.review()
                .worst()
                .filter(worst -> worst.grade().compareTo(Grade.GOOD) > 0)
                .map(worst -> game.phrase("costliest", worst.number()))
                .orElse(game.phrase("no-highlight")));
    }

    private Phrase heading(ReviewReport.Move<M> shown) {
        return game.phrase("numbered", shown.verdict().number(), shown.played());
    }

    private ObservableValue<String> worded(Function<ReviewReport.Move<M>, Phrase> part) {
        return move.map(shown -> shown.map(part).map(this::word).orElse(""));
    }

    private static List<Fact> figures(ReviewReport<?> done) {
        Fact accuracy = Fact.of(
                done.review().rough() ? "fact.rough-accuracy" : "fact.accuracy",
                Phrase.of("percent", Math.round(done.review().accuracy())));
        return Stream.concat(Stream.of(accuracy), done.summary().stream()).toList();
    }
}
