package tilepeg.app.desktop.controls;

import javafx.beans.NamedArg;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;

/** A card that is one button, with its content laid out across it. */
public final class CardButton extends Button {
    private final Region content;

    public CardButton(@NamedArg("content") Region content) {
        this.content = content;
        getStyleClass().add("card-button");
        setGraphic(content);
        setMinWidth(0);
        setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        return snappedTopInset()
                + content.prefHeight(width < 0 ? width : width - snappedLeftInset() - snappedRightInset())
                + snappedBottomInset();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        content.resizeRelocate(
                snappedLeftInset(),
                snappedTopInset(),
                getWidth() - snappedLeftInset() - snappedRightInset(),
                getHeight() - snappedTopInset() - snappedBottomInset());
    }
}
