package tilepeg.app.desktop.games.mastermind;

import javafx.scene.Node;
import javafx.scene.layout.Region;
import tilepeg.app.desktop.games.mastermind.board.BoardState;
import tilepeg.app.desktop.games.mastermind.board.PegBoard;
import tilepeg.app.desktop.screens.VerdictView;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.History;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

/** A reviewed guess, picked out among all the rows of its game. */
final class GuessVerdictView extends Region implements VerdictView<Mastermind, Code> {
    private static final int FEWEST_ROWS = 4;
    private static final double LEAST_WIDTH = 400;

    private final PegBoard board = new PegBoard();

    GuessVerdictView() {
        getChildren().add(board);
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void show(History<Mastermind, Code> game, Verdict<Code> verdict) {
        board.setRowsShown(Math.max(FEWEST_ROWS, game.cursor()));
        board.setState(BoardState.of(game.position()).withChosenRow(verdict.number() - 1));
    }

    @Override
    protected double computeMaxHeight(double width) {
        return board.maxHeight(width);
    }

    @Override
    protected void layoutChildren() {
        double width = Math.min(getWidth(), Math.max(LEAST_WIDTH, board.maxWidth(getHeight())));
        board.resizeRelocate(Math.floor((getWidth() - width) / 2), 0, width, getHeight());
    }
}
