package tilepeg.app.desktop.screens.home;

import javafx.scene.layout.Pane;

/** Lays out the cards one above the other, or side by side in a window that is wider than it is tall. */
public final class CardsPane extends Pane {
    private static final double GAP = 12;
    private static final double WIDEST = 520;
    private static final double TALLEST = 300;

    @Override
    protected double computeMinHeight(double width) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return getChildren().size() * (TALLEST + GAP) - GAP;
    }

    @Override
    protected void layoutChildren() {
        int count = getChildren().size();
        boolean across = getWidth() >= count * 370;
        int columns = across ? count : 1;
        int rows = across ? 1 : count;
        double width = Math.min(WIDEST, (getWidth() - (columns - 1) * GAP) / columns);
        double height = Math.min(TALLEST, (getHeight() - (rows - 1) * GAP) / rows);
        double left = (getWidth() - columns * (width + GAP) + GAP) / 2;
        double top = (getHeight() - rows * (height + GAP) + GAP) / 2;
        for (int index = 0; index < count; index++) {
            int row = index / columns;
            getChildren()
                    .get(index)
                    .resizeRelocate(
                            snapPositionX(left + index % columns * (width + GAP)),
                            snapPositionY(top + row * (height + GAP)),
                            width,
                            height);
        }
    }
}
