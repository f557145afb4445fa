package tilepeg.app.nim;

import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.games.ExerciseBoard;
import tilepeg.app.desktop.games.GameBoard;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.games.VerdictView;
import tilepeg.app.desktop.screens.analysis.AnalysisPlace;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.session.Session;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.Phrase;

/** Nim, as the shared screens see it. */
public final class NimGame extends DesktopGame<Nim, Integer> {

    public NimGame(Shell shell, LibraryAccess library, AnalysisPlace analysis) {
        super(shell, analysis, new GameModel<>(library, new NimCoach(), new NimResults()));
    }

    @Override
    public Ikon icon() {
        return Feather.BAR_CHART;
    }

    @Override
    public Nim sample() {
        return NimDefinition.GAME.usualStart(0);
    }

    @Override
    public GameBoard<Nim, Integer> newBoard() {
        NimBoard board = new NimBoard();
        return new GameBoard<>(board.node(), board);
    }

    @Override
    public Phrase caption(Nim position) {
        return Messages.verbatim(position.sticks() + " left");
    }

    @Override
    public long millisPerMove() {
        return 500;
    }

    @Override
    public VerdictView<Nim, Integer, ?> newVerdictView() {
        return new NimBoard();
    }

    @Override
    public ExerciseBoard<Integer> newExerciseBoard(Session<Nim, Integer> session) {
        return new NimBoard().playing(session);
    }

    @Override
    protected Screen newScreen(GameModel<Nim, Integer> source) {
        return new NimScreen(shell, this, source);
    }
}
