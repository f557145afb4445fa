package tilepeg.app.desktop.games.twenty48.coach;

import java.util.function.DoubleUnaryOperator;
import javafx.scene.Node;
import tilepeg.app.desktop.layout.AdaptivePane;

/** Boards that make room below them for something else, while that is visible. */
final class Stacked extends AdaptivePane {
    private static final double MOST_BELOW = 0.66;
    private static final double GAP = 8;

    private final Node above;
    private final Node below;
    private final DoubleUnaryOperator heightBelow;

    /** The function gives the height that the lower part wants at a width. */
    Stacked(Node above, Node below, DoubleUnaryOperator heightBelow) {
        this.above = above;
        this.below = below;
        this.heightBelow = heightBelow;
        getChildren().addAll(above, below);
        below.visibleProperty().subscribe(this::requestLayout);
    }

    @Override
    protected double computeMaxWidth(double height) {
        return above.maxWidth(height);
    }

    @Override
    protected double computeMaxHeight(double width) {
        return columns() > 1 ? Double.MAX_VALUE : above.maxHeight(width);
    }

    @Override
    protected void layoutChildren() {
        double height =
                below.isVisible() ? Math.min(heightBelow.applyAsDouble(getWidth()), MOST_BELOW * getHeight()) : 0;
        place(above, 0, 0, getWidth(), height > 0 ? getHeight() - height - GAP : getHeight());
        place(below, 0, getHeight() - height, getWidth(), height);
    }
}
