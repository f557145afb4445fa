package tilepeg.app.desktop.layout;

import javafx.geometry.Rectangle2D;
import javafx.scene.Node;

/**
 * Lays out a game's card from its picture, its text and its buttons. With two columns the buttons stand under the text,
 * beside a large picture, and with one they go across the card.
 */
public final class CardLayout extends AdaptivePane {
    private static final double LEAST_PICTURE = 96;
    private static final double PICTURE_SHARE = 0.53;

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        double buttons = heightOf(getChildren().get(2), width);
        return getInsets().getTop()
                + LEAST_PICTURE
                + gap()
                + buttons
                + getInsets().getBottom();
    }

    @Override
    protected double computeMaxHeight(double width) {
        double side = (width - getInsets().getLeft() - getInsets().getRight()) * PICTURE_SHARE;
        double height = columns() > 1
                ? Math.max(side, heightBeside(side))
                : side + gap() + heightOf(getChildren().get(2), width);
        return getInsets().getTop() + height + getInsets().getBottom();
    }

    /** Of the text and the buttons, beside a picture with such a side. */
    private double heightBeside(double side) {
        double width = side / PICTURE_SHARE - side - gap();
        return heightOf(getChildren().get(1), width)
                + gap()
                + heightOf(getChildren().get(2), width);
    }

    @Override
    protected void layoutChildren() {
        Rectangle2D room = room();
        Node buttons = getChildren().get(2);
        boolean beside = columns() > 1;
        double buttonsHeight = heightOf(buttons, room.getWidth());
        double above = room.getHeight() - buttonsHeight - gap();
        double side = Math.min(beside ? room.getHeight() : above, room.getWidth() * PICTURE_SHARE);
        double height = beside ? Math.min(room.getHeight(), Math.max(side, heightBeside(side))) : side;
        double top = room.getMinY() + ((beside ? room.getHeight() : above) - height) / 2;
        double left = room.getMinX() + side + gap() + 4;
        place(getChildren().get(0), room.getMinX(), top + (height - side) / 2, side, side);
        place(getChildren().get(1), left, top, room.getMaxX() - left, beside ? height - buttonsHeight : side);
        double buttonsLeft = beside ? left : room.getMinX();
        place(
                buttons,
                buttonsLeft,
                (beside ? top + height : room.getMaxY()) - buttonsHeight,
                room.getMaxX() - buttonsLeft,
                buttonsHeight);
    }
}
