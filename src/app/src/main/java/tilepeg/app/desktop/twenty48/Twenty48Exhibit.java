package tilepeg.app.desktop.twenty48;

import java.util.Optional;
import javafx.scene.layout.Region;
import tilepeg.app.desktop.shell.Exhibit;
import tilepeg.app.desktop.shell.Motion;
import tilepeg.app.play.Words;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** A 2048 board that only shows positions. */
final class Twenty48Exhibit implements Exhibit<Twenty48, Direction> {
    private final Tiles tiles = new Tiles();
    private final BoardView board;

    Twenty48Exhibit(Motion motion) {
        board = new BoardView(tiles, motion);
    }

    @Override
    public Region node() {
        return board;
    }

    @Override
    public String caption(Twenty48 position) {
        return "Score " + Words.grouped(position.score());
    }

    @Override
    public double millisPerMove() {
        return 260;
    }

    @Override
    public void show(Twenty48 position) {
        tiles.show(position);
    }

    @Override
    public void showVerdict(Twenty48 before, Verdict<Direction> verdict) {
        tiles.show(before);
        board.point(
                Optional.of(verdict.best()), Optional.of(verdict.played()).filter(played -> played != verdict.best()));
    }

    @Override
    public void played(Twenty48 before, Direction move) {
        tiles.played(before, move);
    }

    @Override
    public void undone(Twenty48 before, Direction move) {
        tiles.undone(before, move);
    }
}
