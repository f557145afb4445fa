package tilepeg.app.desktop.games.mastermind;

import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Lays out a Mastermind screen. Its children are, in order: the figures, the board, the palette, a note on the keys,
 * and then any number of bars. A phone gets one column; a wider window puts a panel beside the board.
 */
public final class TableLayout extends Pane {
    private static final double GAP = 8;
    private static final double PANEL = 184;
    private static final double WIDE_FROM = 530;
    private static final double WIDEST = 620;

    /** In one column, the figures are shown only if the board can keep this much. */
    private static final double ROOMY_BOARD = 440;

    @Override
    protected void layoutChildren() {
        Insets insets = getInsets();
        double width = Math.min(WIDEST, getWidth() - insets.getLeft() - insets.getRight());
        double left = Math.floor((getWidth() - width) / 2);
        double bottom = getHeight() - insets.getBottom();
        for (int index = getChildren().size() - 1; index > 3; index--) {
            bottom = placeAbove(getChildren().get(index), left, bottom, width);
        }
        Node figures = getChildren().get(0);
        Node board = getChildren().get(1);
        Node palette = getChildren().get(2);
        Node keys = getChildren().get(3);
        double top = insets.getTop();
        boolean wide = width >= WIDE_FROM;
        keys.setVisible(wide);
        if (wide) {
            double panel = left + width - PANEL;
            figures.setVisible(true);
            double below = placeBelow(figures, panel, top, PANEL);
            placeBelow(keys, panel, below + GAP, PANEL);
            placeAbove(palette, panel, bottom - GAP, PANEL);
            width -= PANEL + 2 * GAP;
        } else {
            bottom = placeAbove(palette, left, bottom, width);
            figures.setVisible(bottom - top - figures.prefHeight(width) >= ROOMY_BOARD);
            top = figures.isVisible() ? placeBelow(figures, left, top, width) : top;
        }
        double height = Math.min(bottom - top, board.maxHeight(width));
        board.resizeRelocate(left, bottom - height, width, height);
    }

    private static double placeAbove(Node node, double left, double bottom, double width) {
        double height = Math.ceil(node.prefHeight(width));
        node.resizeRelocate(left, bottom - height, width, height);
        return bottom - height - GAP;
    }

    private static double placeBelow(Node node, double left, double top, double width) {
        double height = Math.ceil(node.prefHeight(width));
        node.resizeRelocate(left, top, width, height);
        return top + height + GAP;
    }
}
