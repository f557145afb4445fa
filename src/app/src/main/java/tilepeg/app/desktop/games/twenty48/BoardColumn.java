package tilepeg.app.desktop.games.twenty48;

import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** A centred column in which one child is a square, as large as fits, and the others take its width. */
public final class BoardColumn extends Pane {
    private static final double SPACING = 10;
    private static final double WIDEST_SPACING = 20;
    private static final double LEAST_WIDTH = 368;

    @Override
    protected void layoutChildren() {
        List<Node> rows = getManagedChildren();
        Insets insets = getInsets();
        double width = getWidth() - insets.getLeft() - insets.getRight();
        double height = getHeight() - insets.getTop() - insets.getBottom();
        int gaps = rows.size() - 1;
        double fixed = rows.stream()
                .filter(row -> !isSquare(row))
                .mapToDouble(row -> row.prefHeight(width))
                .sum();
        double side = Math.floor(Math.max(0, Math.min(width, height - fixed - gaps * SPACING)));
        double column = Math.min(width, Math.max(side, LEAST_WIDTH));
        double spacing = Math.min(WIDEST_SPACING, (height - fixed - side) / gaps);
        double y = insets.getTop() + (height - fixed - side - gaps * spacing) / 2;
        for (Node row : rows) {
            double rowHeight = isSquare(row) ? side : row.prefHeight(width);
            row.resizeRelocate(snapPositionX((getWidth() - column) / 2), snapPositionY(y), column, rowHeight);
            y += rowHeight + spacing;
        }
    }

    private static boolean isSquare(Node row) {
        return row.getStyleClass().contains("square");
    }
}
