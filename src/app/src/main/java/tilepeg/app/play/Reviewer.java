package tilepeg.app.play;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import tilepeg.coach.review.Review;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/**
 * Has the coach review a game, and puts its numbers into words for every front end.
 *
 * @param <P> a position
 * @param <M> a move
 */
public interface Reviewer<P extends Position<P, M>, M> {
    /** A number with its name, ready to show. */
    record Fact(String name, String value) {
        @Override
        public String toString() {
            return name.toLowerCase(Locale.ROOT) + " " + value;
        }
    }

    /** Reviews the moves that stand. Slow: call it off the UI thread, and interrupt that to cancel. */
    Review<M> review(History<P, M> game, DoubleConsumer progress);

    /** A move as console lines and JSON spell it. */
    String name(M move);

    /** The figures that sum a game up, after its accuracy. */
    List<Fact> summary(Review<M> review);

    /** What a graph of how the game stood before each move is called, if one is worth drawing. */
    default Optional<String> graph(Review<M> review) {
        return Optional.empty();
    }

    /** The figures of one move. */
    List<Fact> facts(Verdict<M> verdict);
}
