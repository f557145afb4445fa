package tilepeg.app.desktop.controls;

import javafx.geometry.Orientation;
import javafx.scene.control.ScrollPane;

/** Scrolls its content up and down. */
public final class Scroller extends ScrollPane {
    public Scroller() {
        Fxml.style(this, Scroller.class, "scrolling.css");
        setFitToWidth(true);
        setFocusTraversable(false);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        // The stock viewport is cached as a bitmap, which blurs in a zoomed window.
        skinProperty().addListener(observable -> getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    /** As high as its content is at this width, which a scroll pane does not work out. */
    @Override
    protected double computePrefHeight(double width) {
        return getContent() == null ? 0 : Math.ceil(getContent().prefHeight(width)) + 1;
    }
}
