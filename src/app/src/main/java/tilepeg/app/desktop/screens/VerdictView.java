package tilepeg.app.desktop.screens;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.Node;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.session.review.ReviewReport;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/**
 * Draws the page that a review is at.
 *
 * @param <P> a position
 * @param <M> a move
 */
public interface VerdictView<P extends Position<P, M>, M> {
    Node board();

    /** What stands under the page's words. */
    Node detail();

    /** The share of a wide window that the words take. */
    double panelShare();

    /** The report is one that this game's own reviewer made. */
    void show(History<P, M> game, ReviewReport<M> report, int page);

    /** What the menu is to offer beside the review's own actions. */
    default List<BoundAction> actions() {
        return List.of();
    }

    /** Reports each page that the player picks on the board. */
    default void onPick(IntConsumer listener) {}
}
