package tilepeg.app.desktop.layout;

import javafx.scene.Node;

/**
 * A large part with two others. In two columns it has the first to itself, and they share the second. In one, it stands between them.
 */
public final class SidePanel extends AdaptivePane {
    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        double column = columnWidth(width < 0 ? getWidth() : width);
        double small = heightOf(lead(), column) + gap() + heightOf(rest(), column);
        return columns() == 1 ? small + gap() + heightOf(large(), column) : Math.max(small, heightOf(large(), column));
    }

    @Override
    protected void layoutChildren() {
        double column = columnWidth(getWidth());
        double side = getWidth() - column;
        double leadHeight = heightOf(lead(), column);
        double below = leadHeight + gap();
        place(lead(), side, 0, column, leadHeight);
        if (columns() == 1) {
            double largeHeight = heightOf(large(), column);
            place(large(), 0, below, column, largeHeight);
            below += largeHeight + gap();
        } else {
            place(large(), 0, 0, column, getHeight());
        }
        place(rest(), side, below, column, getHeight() - below);
    }

    private double columnWidth(double width) {
        return Math.max(0, (width + gap()) / columns() - gap());
    }

    private Node lead() {
        return getChildren().get(0);
    }

    private Node large() {
        return getChildren().get(1);
    }

    private Node rest() {
        return getChildren().get(2);
    }
}
