package tilepeg.app.desktop.games;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.Group;
import javafx.scene.Node;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.learn.Coach;
import tilepeg.app.review.ReviewReport;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/**
 * Draws the page that a review is at.
 *
 * @param <R> the review
 */
public interface VerdictView<P extends Position<P, M>, M, R extends ReviewReport<M>> {
    /** The coach whose reviews it draws. */
    Coach<P, M, R> coach();

    Node board();

    /** What stands under the page's words. */
    default Node detail() {
        return new Group();
    }

    /** What stands under the list of the pages, whichever is in view. */
    default List<Node> cards() {
        return List.of();
    }

    /** The share of a wide window that the words take. */
    default double panelShare() {
        return 0.5;
    }

    void show(History<P, M> game, R report, int page);

    /** What the menu is to offer beside the review's own actions. */
    default List<BoundAction> actions() {
        return List.of();
    }

    /** Reports each page that the player picks on the board. */
    default void onPick(IntConsumer listener) {}
}
