package tilepeg.app.desktop.games.twenty48;

import javafx.scene.Node;
import tilepeg.app.desktop.screens.BoardDisplay;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.screens.GameModel;
import tilepeg.app.desktop.window.MainWindow;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.games.twenty48.Twenty48Reviewer;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** 2048, as the shared screens see it. */
public final class Twenty48Game extends DesktopGame<Twenty48, Direction> {
    private static final double EMBLEM_SIDE = 84;

    private final Twenty48Reviewer reviewer = Twenty48Definition.GAME.newReviewer();
    private final GameModel<Twenty48, Direction> model;

    public Twenty48Game(MainWindow window, LibraryAccess library) {
        super(window);
        model = new GameModel<>(library, Twenty48Definition.GAME, reviewer, new Twenty48ResultsModel());
    }

    @Override
    public GameModel<Twenty48, Direction> model() {
        return model;
    }

    @Override
    public Node emblem() {
        Tiles tiles = new Tiles();
        tiles.show(Twenty48.start(0, Board.parse("2 . ./8 4 ./64 32 16")));
        BoardView board = new BoardView();
        board.setTiles(tiles);
        board.setMinSize(EMBLEM_SIDE, EMBLEM_SIDE);
        board.setMaxSize(EMBLEM_SIDE, EMBLEM_SIDE);
        return board;
    }

    @Override
    public BoardDisplay<Twenty48, Direction> newDisplay() {
        return new Twenty48Display();
    }

    @Override
    protected Screen newScreen() {
        return new Twenty48Screen(this, new Twenty48Model(model, reviewer.coach()));
    }
}
