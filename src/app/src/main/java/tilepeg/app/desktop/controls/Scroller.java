package tilepeg.app.desktop.controls;

import javafx.scene.control.ScrollPane;

/** Scrolls its content up and down. */
public final class Scroller extends ScrollPane {
    public Scroller() {
        setFitToWidth(true);
        setFocusTraversable(false);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        // The stock viewport is cached as a bitmap, which blurs in a zoomed window.
        skinProperty().addListener(observable -> getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
    }
}
