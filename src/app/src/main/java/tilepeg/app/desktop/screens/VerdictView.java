package tilepeg.app.desktop.screens;

import javafx.scene.Node;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/**
 * Shows the move that a review is at.
 *
 * @param <P> a position
 * @param <M> a move
 */
public interface VerdictView<P extends Position<P, M>, M> {
    Node node();

    void show(History<P, M> game, Verdict<M> verdict);
}
