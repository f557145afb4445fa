package tilepeg.app.desktop.screens;

import javafx.scene.Node;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/**
 * A board that only shows positions, for a replay.
 *
 * @param <P> a position
 * @param <M> a move
 */
public interface BoardDisplay<P extends Position<P, M>, M> {
    Node node();

    BoardFollower<P, M> board();

    /** How a position stands, in a few words. */
    Phrase caption(P position);

    /** How long a replay at its first speed gives each move. */
    long millisPerMove();
}
