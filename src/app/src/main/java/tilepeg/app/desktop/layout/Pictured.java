package tilepeg.app.desktop.layout;

import javafx.scene.Node;

/** A square picture beside some text. The picture gives way where there is little width, or is left out. */
public final class Pictured extends AdaptivePane {
    private static final double LARGEST = 108;
    private static final double SHARE = 0.31;
    private static final double GAP = 12;

    private final Node picture;
    private final Node text;

    public Pictured(Node picture, Node text) {
        this.picture = picture;
        this.text = text;
        setMinSize(0, USE_PREF_SIZE);
        getChildren().addAll(picture, text);
    }

    @Override
    protected double computePrefHeight(double width) {
        double room = width < 0 ? getWidth() : width;
        return Math.max(side(room), heightOf(text, room - left(room)));
    }

    @Override
    protected void layoutChildren() {
        double side = side(getWidth());
        place(picture, 0, (getHeight() - side) / 2, side, side);
        place(text, left(getWidth()), 0, getWidth() - left(getWidth()), getHeight());
    }

    private double side(double width) {
        return picture.isManaged() ? Math.floor(Math.min(LARGEST, SHARE * width)) : 0;
    }

    private double left(double width) {
        return picture.isManaged() ? side(width) + GAP : 0;
    }
}
