package tilepeg.app.desktop.games.twenty48;

import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.games.twenty48.analysis.BoardAnalysisModel;
import tilepeg.app.desktop.games.twenty48.analysis.BoardAnalysisScreen;
import tilepeg.app.desktop.games.twenty48.board.BoardView;
import tilepeg.app.desktop.games.twenty48.board.TileThumbnail;
import tilepeg.app.desktop.games.twenty48.board.Tiles;
import tilepeg.app.desktop.games.twenty48.coach.MoveDrillView;
import tilepeg.app.desktop.games.twenty48.coach.MoveVerdictView;
import tilepeg.app.desktop.screens.BoardDisplay;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.screens.DrillView;
import tilepeg.app.desktop.screens.GameModel;
import tilepeg.app.desktop.screens.Picture;
import tilepeg.app.desktop.screens.VerdictView;
import tilepeg.app.desktop.screens.analysis.AnalysisPlace;
import tilepeg.app.desktop.window.MainWindow;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.games.twenty48.Twenty48Keys;
import tilepeg.app.games.twenty48.Twenty48Reviewer;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** 2048, as the shared screens see it. */
public final class Twenty48Game extends DesktopGame<Twenty48, Direction> {

    private final Twenty48Reviewer reviewer = Twenty48Definition.GAME.newReviewer();
    private final GameModel<Twenty48, Direction> model;

    public Twenty48Game(MainWindow window, LibraryAccess library, AnalysisPlace analysis) {
        super(window, analysis);
        analysis.add(
                Twenty48Definition.GAME,
                () -> new BoardAnalysisScreen(
                        analysis,
                        new BoardAnalysisModel(
                                reviewer,
                                library.threads(),
                                window.preferences().toggle("analysis-by-hand")),
                        this::keys,
                        this::tryAgain));
        model = new GameModel<>(library, Twenty48Definition.GAME, reviewer, new Twenty48ResultsModel());
    }

    @Override
    public GameModel<Twenty48, Direction> model() {
        return model;
    }

    @Override
    public Ikon icon() {
        return Feather.GRID;
    }

    @Override
    public Twenty48 sample() {
        return Twenty48.start(0, Board.parse(". . 2 ./2 4 8 4/16 32 64 128/2048 1024 512 256"));
    }

    @Override
    public Picture<Twenty48> newPicture() {
        Tiles tiles = new Tiles();
        BoardView board = new BoardView();
        board.setTiles(tiles);
        return new Picture<>(board, tiles::show);
    }

    @Override
    public Picture<Twenty48> newThumbnail() {
        TileThumbnail thumbnail = new TileThumbnail();
        return new Picture<>(thumbnail, position -> thumbnail.show(position.board()));
    }

    @Override
    public VerdictView<Twenty48, Direction> newVerdictView() {
        return new MoveVerdictView(reviewer, model.threads());
    }

    @Override
    public DrillView newDrillView() {
        return new MoveDrillView(this::keys);
    }

    @Override
    public BoardDisplay<Twenty48, Direction> newDisplay() {
        return new Twenty48Display();
    }

    Twenty48Keys keys() {
        return new Twenty48Keys(window().preferences().moveKeys().get());
    }

    @Override
    protected Screen newScreen(GameModel<Twenty48, Direction> source) {
        return new Twenty48Screen(this, source, new Twenty48Model(source, reviewer));
    }
}
