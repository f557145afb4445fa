package tilepeg.app.desktop.controls;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.input.BoundAction;

/** A button that does a {@link BoundAction}, and has its icon and its word. A style class may leave out either. */
public final class ActionButton extends Button {
    private static final double ROUNDING = 0.01;

    private @Nullable BoundAction action;

    public ActionButton() {}

    public ActionButton(BoundAction action, String... styleClasses) {
        setAction(action);
        getStyleClass().addAll(styleClasses);
    }

    public @Nullable BoundAction getAction() {
        return action;
    }

    public void setAction(BoundAction newAction) {
        action = newAction;
        newAction.attach(this);
        setMinWidth(USE_PREF_SIZE);
        setText(newAction.label());
        setGraphic(new FontIcon(newAction.icon()));
    }

    /** The icon gives way to a word that would otherwise be cut, as some languages' are. */
    @Override
    protected void layoutChildren() {
        Node icon = getGraphic();
        if (icon != null && getContentDisplay() == ContentDisplay.LEFT) {
            // It comes back only with a pixel to spare, so that rounding cannot make it flicker.
            double missing = icon.isManaged() ? 0 : icon.prefWidth(-1) + getGraphicTextGap() + 1;
            boolean fits = prefWidth(-1) + missing <= getWidth() + ROUNDING;
            icon.setManaged(fits);
            icon.setVisible(fits);
        }
        super.layoutChildren();
    }
}
