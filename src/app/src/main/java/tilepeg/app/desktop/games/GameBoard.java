package tilepeg.app.desktop.games;

import javafx.scene.layout.Region;
import tilepeg.engine.game.Position;

/**
 * A view of a game's board, which can be given a position or follow a session.
 */
public record GameBoard<P extends Position<P, M>, M>(Region node, BoardFollower<P, M> follower) {
    public void show(P position) {
        follower.show(position);
    }
}
