package tilepeg.app.desktop.controls;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import tilepeg.app.desktop.input.NodeTree;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.KeyNote;

/** Scrolls its content up and down. */
public final class Scroller extends ScrollPane {
    private static final Action PAGE_UP = Action.of("page-up", "PageUp");
    private static final Action PAGE_DOWN = Action.of("page-down", "PageDown");
    public static final KeyNote KEYS = KeyNote.of("keys.scroll", PAGE_UP, PAGE_DOWN);

    /** The share of the view that a key moves on, which leaves a line or two to go by. */
    private static final double PAGE = 0.8;

    private boolean paged = true;

    public Scroller() {
        Fxml.style(this, Scroller.class, "scrolling.css");
        setFitToWidth(true);
        setPannable(true);
        setFocusTraversable(false);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        // The stock viewport is cached as a bitmap, which blurs in a zoomed window.
        skinProperty().addListener(observable -> getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
    }

    public boolean isPaged() {
        return paged;
    }

    /** A list that follows its chosen row leaves the page keys to another scroller. */
    public void setPaged(boolean paged) {
        this.paged = paged;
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

    /** Scrolls the last scroller in a view that has more than it shows, if the key is for that. True if it did. */
    public static boolean page(Parent view, Key key) {
        int way = PAGE_DOWN.has(key) ? 1 : PAGE_UP.has(key) ? -1 : 0;
        Optional<Scroller> chosen =
                way == 0 ? Optional.empty() : overflowing(view).reduce((first, last) -> last);
        chosen.ifPresent(scroller ->
                scroller.scrollBy(way * PAGE * scroller.getViewportBounds().getHeight()));
        return chosen.isPresent();
    }

    /** Scrolls no further than it takes to show all of a node in the nearest scroller around it. */
    public static void bringIntoView(Node node) {
        Parent outer = node.getParent();
        while (outer != null && !(outer instanceof Scroller)) {
            outer = outer.getParent();
        }
        if (outer instanceof Scroller scroller && scroller.hiddenHeight() > 0) {
            Bounds bounds = scroller.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
            double top = scroller.getVvalue() * scroller.hiddenHeight();
            scroller.scrollBy(Math.min(
                    bounds.getMinY() - top,
                    Math.max(
                            0,
                            bounds.getMaxY()
                                    - top
                                    - scroller.getViewportBounds().getHeight())));
        }
    }

    private static Stream<Scroller> overflowing(Node view) {
        return NodeTree.shownIn(view)
                .filter(Scroller.class::isInstance)
                .map(Scroller.class::cast)
                .filter(scroller -> scroller.paged && scroller.hiddenHeight() > 1);
    }

    private double hiddenHeight() {
        return getContent() == null
                ? 0
                : getContent().getLayoutBounds().getHeight()
                        - getViewportBounds().getHeight();
    }

    private void scrollBy(double pixels) {
        setVvalue(Math.max(0, Math.min(1, getVvalue() + pixels / hiddenHeight())));
    }
}
