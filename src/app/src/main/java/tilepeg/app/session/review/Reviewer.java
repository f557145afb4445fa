package tilepeg.app.session.review;

import java.util.function.DoubleConsumer;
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
}
