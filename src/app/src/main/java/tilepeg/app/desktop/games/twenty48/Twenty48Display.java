package tilepeg.app.desktop.games.twenty48;

import javafx.scene.Node;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.games.twenty48.board.BoardView;
import tilepeg.app.desktop.games.twenty48.board.Tiles;
import tilepeg.app.desktop.screens.BoardDisplay;
import tilepeg.app.desktop.screens.BoardFollower;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** The controller of a 2048 board that only shows positions. */
public final class Twenty48Display implements BoardDisplay<Twenty48, Direction> {
    private final Tiles tiles = new Tiles();
    private final Node node = Fxml.load(this, "display.fxml", BoardView.class);

    Twenty48Display() {}

    public Tiles getTiles() {
        return tiles;
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public BoardFollower<Twenty48, Direction> board() {
        return tiles;
    }

    @Override
    public Phrase caption(Twenty48 position) {
        return Phrase.of("2048.caption", position.score());
    }

    @Override
    public long millisPerMove() {
        return 260;
    }
}
