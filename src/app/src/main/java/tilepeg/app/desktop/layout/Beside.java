package tilepeg.app.desktop.layout;

import javafx.scene.Node;

/** Two children. With two columns the second is a panel beside the first, and with one it stands below. */
public final class Beside extends AdaptivePane {
    private static final double PANEL = 330;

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
        double room = width < 0 ? getWidth() : width;
        return columns() > 1
                ? Math.max(heightOf(first(), room - PANEL - gap()), heightOf(second(), PANEL))
                : heightOf(first(), room) + gap() + heightOf(second(), room);
    }

    @Override
    protected void layoutChildren() {
        if (columns() > 1) {
            place(first(), 0, 0, getWidth() - PANEL - gap(), getHeight());
            place(second(), getWidth() - PANEL, 0, PANEL, getHeight());
        } else {
            double height = heightOf(first(), getWidth());
            place(first(), 0, 0, getWidth(), height);
            place(second(), 0, height + gap(), getWidth(), heightOf(second(), getWidth()));
        }
    }

    private Node first() {
        return getChildren().get(0);
    }

    private Node second() {
        return getChildren().get(1);
    }
}
