package tilepeg.app.desktop.review;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.shell.Background;
import tilepeg.app.play.Reviewer;
import tilepeg.coach.review.Review;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/** A review as it is being made and read: its progress, its result, and the verdict in view. */
final class ReviewModel<P extends Position<P, M>, M> {
    private final History<P, M> game;
    private final Reviewer<P, M> reviewer;
    private final Background worker = new Background();
    private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper();
    private final ReadOnlyObjectWrapper<Optional<Review<M>>> review = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Verdict<M>>> verdict = new ReadOnlyObjectWrapper<>(Optional.empty());

    ReviewModel(History<P, M> game, Reviewer<P, M> reviewer) {
        this.game = game;
        this.reviewer = reviewer;
    }

    ObservableValue<Number> progress() {
        return progress.getReadOnlyProperty();
    }

    ObservableValue<Optional<Review<M>>> review() {
        return review.getReadOnlyProperty();
    }

    ObservableValue<Optional<Verdict<M>>> verdict() {
        return verdict.getReadOnlyProperty();
    }

    BooleanExpression ready() {
        return BooleanExpression.booleanExpression(verdict.map(Optional::isPresent));
    }

    /** Starts the review unless it is done, and opens it at the move that lost the most. */
    void start(Consumer<Review<M>> done, Consumer<RuntimeException> refused) {
        if (review.get().isPresent()) {
            return;
        }
        AtomicInteger percent = new AtomicInteger();
        DoubleConsumer report = share -> {
            if (percent.getAndSet((int) (100 * share)) != (int) (100 * share)) {
                Platform.runLater(() -> progress.set(share));
            }
        };
        worker.run(
                () -> reviewer.review(game, report),
                result -> {
                    review.set(Optional.of(result));
                    goTo(result.worst().map(Verdict::number).orElse(1));
                    done.accept(result);
                },
                refused);
    }

    void cancel() {
        worker.cancel();
    }

    /** Shows the verdict on a move, or on the nearest that there is. */
    void goTo(int number) {
        review.get()
                .map(Review::verdicts)
                .filter(all -> !all.isEmpty())
                .ifPresent(all -> verdict.set(Optional.of(all.get(Math.max(1, Math.min(all.size(), number)) - 1))));
    }

    void step(int moves) {
        goTo(number() + moves);
    }

    /** Goes to the next highlight, and from the last one round to the first. */
    void nextHighlight() {
        List<Verdict<M>> highlights =
                review.get().map(Review::highlightsAsPlayed).orElse(List.of());
        Stream.concat(highlights.stream().filter(later -> later.number() > number()), highlights.stream())
                .findFirst()
                .ifPresent(next -> goTo(next.number()));
    }

    /** The game as it stood before the move in view. */
    History<P, M> before() {
        return game.at(number() - 1);
    }

    private int number() {
        return verdict.get().map(Verdict::number).orElse(1);
    }
}
