package tilepeg.app.desktop.shell;

import javafx.scene.Node;
import tilepeg.app.play.Watcher;
import tilepeg.coach.review.Verdict;

/**
 * A board that only shows positions, for a replay or a review. It follows the same calls as a board in play.
 *
 * @param <P> a position
 * @param <M> a move
 */
public interface Exhibit<P, M> extends Watcher<P, M> {
    Node node();

    /** Shows the move that a verdict is about, given the position before it. */
    default void showVerdict(P before, Verdict<M> verdict) {
        show(before);
    }

    /** How a position stands, in a few words. */
    String caption(P position);

    /** How long a replay at its first speed gives each move. */
    double millisPerMove();
}
