package tilepeg.app.desktop.games.twenty48.coach;

import javafx.scene.Node;
import tilepeg.app.desktop.layout.AdaptivePane;

/** A drill's board. While the two boards that its moves leave are shown, it makes room for them below. */
final class DrillBoards extends AdaptivePane {
    private static final double PAIR_SHARE = 0.56;
    private static final double GAP = 8;

    private final Node asked;
    private final Node pair;

    DrillBoards(Node asked, Node pair) {
        this.asked = asked;
        this.pair = pair;
        getChildren().addAll(asked, pair);
        pair.visibleProperty().subscribe(this::requestLayout);
    }

    @Override
    protected double computeMaxWidth(double height) {
        return asked.maxWidth(height);
    }

    @Override
    protected double computeMaxHeight(double width) {
        return asked.maxHeight(width);
    }

    @Override
    protected void layoutChildren() {
        double below = pair.isVisible() ? Math.min(pair.maxHeight(getWidth()), PAIR_SHARE * getHeight()) : 0;
        place(asked, 0, 0, getWidth(), pair.isVisible() ? getHeight() - below - GAP : getHeight());
        place(pair, 0, getHeight() - below, getWidth(), below);
    }
}
