package tilepeg.app.session.definition;

import java.util.Optional;
import java.util.function.DoubleConsumer;
import tilepeg.app.session.Game;
import tilepeg.app.session.review.ReviewReport;
import tilepeg.app.session.training.Rival;
import tilepeg.app.session.training.Trainer;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/**
 * Has a game's coach review it.
 *
 * @param <P> a position
 * @param <M> a move
 */
@FunctionalInterface
public interface Reviewer<P extends Position<P, M>, M> {
    /** Reviews the moves that stand. Slow: call it off the UI thread, and interrupt that to cancel. */
    ReviewReport<M> review(History<P, M> game, DoubleConsumer progress);

    /** Whether the coach made a move of a game, counted from 1, for the player. */
    default boolean madeMove(Game<P, M> game, int number) {
        return false;
    }

    /** The same coach, for drills. */
    default Optional<Trainer<P, M>> trainer() {
        return Optional.empty();
    }

    /** The same coach, for the daily game and challenges. */
    default Optional<Rival<P, M>> rival() {
        return Optional.empty();
    }
}
