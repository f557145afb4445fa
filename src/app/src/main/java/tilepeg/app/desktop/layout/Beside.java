package tilepeg.app.desktop.layout;

import javafx.scene.Node;

/** Two children. With two columns the second is a panel beside the first, and with one it stands below. */
public final class Beside extends AdaptivePane {
    private static final double WIDEST_PANEL = 330;
    private static final double PANEL_SHARE = 0.34;

    public Beside() {
        setMinSize(0, USE_PREF_SIZE);
    }

    @Override
    protected double computePrefHeight(double width) {
        double room = width < 0 ? getWidth() : width;
        return columns() > 1
                ? Math.max(heightOf(first(), room - panel(room) - gap()), heightOf(second(), panel(room)))
                : heightOf(first(), room) + gap() + heightOf(second(), room);
    }

    @Override
    protected void layoutChildren() {
        if (columns() > 1) {
            double panel = panel(getWidth());
            place(first(), 0, 0, getWidth() - panel - gap(), getHeight());
            place(second(), getWidth() - panel, 0, panel, getHeight());
        } else {
            double height = heightOf(first(), getWidth());
            place(first(), 0, 0, getWidth(), height);
            place(second(), 0, height + gap(), getWidth(), heightOf(second(), getWidth()));
        }
    }

    private static double panel(double width) {
        return Math.floor(Math.min(WIDEST_PANEL, PANEL_SHARE * width));
    }

    private Node first() {
        return getChildren().get(0);
    }

    private Node second() {
        return getChildren().get(1);
    }
}
