package tilepeg.app.desktop.games.mastermind.board;

import javafx.geometry.Dimension2D;
import javafx.scene.layout.Pane;

/**
 * A board and its palette, which are its children in that order. On a phone the palette lies under the board. With more
 * room it stands beside it, level with the row being filled.
 */
public final class PegTable extends Pane {
    private static final double BESIDE_FROM = 430;
    private static final double GAP = 8;

    public PegTable() {
        getChildren().subscribe(() -> {
            if (getChildren().size() == 2) {
                palette().serve(board());
                // In front of the palette, which a carried peg crosses.
                board().setViewOrder(-1);
            }
        });
    }

    @Override
    protected double computeMaxWidth(double height) {
        return Math.max(
                BESIDE_FROM,
                board().maxWidth(height) + GAP + palette().arrangeDown(height).getWidth());
    }

    @Override
    protected double computeMaxHeight(double width) {
        return board().maxHeight(width) + (width < BESIDE_FROM ? GAP + palette().arrangeAcross(width) : 0);
    }

    @Override
    protected void layoutChildren() {
        if (getWidth() < BESIDE_FROM) {
            double height = palette().arrangeAcross(getWidth());
            board().resizeRelocate(0, 0, getWidth(), Math.floor(getHeight() - height - GAP));
            palette().resizeRelocate(0, getHeight() - height, getWidth(), height);
        } else {
            Dimension2D room = palette().arrangeDown(getHeight());
            board().resizeRelocate(0, 0, Math.floor(getWidth() - room.getWidth() - GAP), getHeight());
            // It stays where it is for as many rows as it is level with, so that the colours keep still under the
            // mouse.
            int rowsBeside = Math.max(1, (int) (room.getHeight() / (board().rowTop(1) - board().rowTop(0))));
            double top = Math.min(
                    getHeight() - room.getHeight(),
                    board().rowTop(board().getState().clues().size() / rowsBeside * rowsBeside));
            palette().resizeRelocate(getWidth() - room.getWidth(), Math.floor(top), room.getWidth(), room.getHeight());
        }
    }

    private PegBoard board() {
        return (PegBoard) getChildren().get(0);
    }

    private Palette palette() {
        return (Palette) getChildren().get(1);
    }
}
