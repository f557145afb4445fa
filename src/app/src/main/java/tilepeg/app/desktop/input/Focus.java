package tilepeg.app.desktop.input;

import javafx.event.ActionEvent;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollPane;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;

/** Moves the keyboard's focus, and says what the control with it does with a key. */
public final class Focus {
    public static final Action PRESS = Action.of("press", "Enter", "Space");
    private static final Action ADJUST = Action.of("adjust", "Left", "Right", "Up", "Down", "Space");

    private Focus() {}

    /** Has Tab stop at a control, while a click leaves the focus, and so the keys, where they are. */
    public static void byTabAlone(Node control) {
        control.focusTraversableProperty().bind(control.pressedProperty().not());
    }

    /** Makes a stop for Tab of something that is no button, but is clicked like one. Enter and Space then press it. */
    public static void asButton(Node node, Runnable pressed) {
        node.setFocusTraversable(true);
        node.setAccessibleRole(AccessibleRole.BUTTON);
        node.addEventHandler(ActionEvent.ACTION, event -> pressed.run());
    }

    /** The same, for something that has no use for the pointer but a click. */
    public static void asClickedButton(Node node, Runnable pressed) {
        asButton(node, pressed);
        node.setOnMouseClicked(event -> pressed.run());
    }

    /** Whether a key is for the control that the player has gone to with Tab, and so not for the board. */
    public static boolean takes(Scene scene, Key key) {
        Node owner = scene.getFocusOwner();
        return owner != null && owner.isFocusVisible() && (isButton(owner) ? PRESS : ADJUST).has(key);
    }

    /** Focuses the first control in a part of a view that Tab would stop at, or else that part. */
    public static void first(Node view) {
        Node first = NodeTree.shownIn(view)
                .filter(node -> node.isFocusTraversable() && !node.isDisabled())
                .findFirst()
                .orElse(view);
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
        Node owner = scene.getFocusOwner();
        if (owner == null || !isButton(owner)) {
            return false;
        }
        if (owner instanceof ButtonBase button) {
            button.fire();
        } else {
            owner.fireEvent(new ActionEvent());
        }
        return true;
    }

    public static boolean isButton(Node node) {
        return node instanceof ButtonBase || node.getAccessibleRole() == AccessibleRole.BUTTON;
    }
}
