package tilepeg.app.desktop.controls;

import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.input.BoundAction;

/** A small button with its action's icon, which is named after its key. */
public final class KeyButton extends ActionButton {
    @Override
    protected void dress(BoundAction shown) {
        setText(shown.shortcut());
        setGraphic(new FontIcon(shown.icon()));
    }
}
