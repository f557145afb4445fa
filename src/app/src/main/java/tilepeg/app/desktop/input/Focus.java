package tilepeg.app.desktop.input;

import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollPane;

/** Moves the keyboard's focus. */
public final class Focus {
    private Focus() {}

    /** Focuses the first control in a view that Tab would stop at, or else the view itself. */
    public static void first(Node view) {
        Node first = firstStop(view).orElse(view);
        first.requestFocus();
        // A scroll pane follows Tab, but not a focus that is set.
        for (Node outer = first.getParent(); outer != null; outer = outer.getParent()) {
            if (outer instanceof ScrollPane scroller) {
                scroller.setVvalue(0);
            }
        }
    }

    /** Focuses a node, and scrolls so that it is in view. */
    public static void reveal(Node node) {
        node.requestFocus();
        if (node.getScene() == null) {
            return;
        }
        // From the root, since a screen that is new has no size yet.
        node.getScene().getRoot().layout();
        for (Node outer = node.getParent(); outer != null; outer = outer.getParent()) {
            if (outer instanceof ScrollPane scroller) {
                Bounds bounds = scroller.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
                double seen = scroller.getViewportBounds().getHeight();
                double hidden = scroller.getContent().getLayoutBounds().getHeight() - seen;
                scroller.setVvalue(
                        bounds.getMaxY() <= seen ? 0 : Math.min(1, (bounds.getCenterY() - seen / 2) / hidden));
            }
        }
    }

    /** Clicks the button that has the focus, as players expect Enter to. False if there is none. */
    public static boolean fire(Scene scene) {
        if (scene.getFocusOwner() instanceof ButtonBase button) {
            button.fire();
            return true;
        }
        return false;
    }

    private static Optional<Node> firstStop(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Optional.empty();
        }
        if (node.isFocusTraversable()) {
            return Optional.of(node);
        }
        if (node instanceof ScrollPane scroller) {
            // Its content is not among its children until it has been laid out.
            return firstStop(scroller.getContent());
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .flatMap(child -> firstStop(child).stream())
                        .findFirst()
                : Optional.empty();
    }
}
