package tilepeg.app.desktop.controls;

import tilepeg.app.desktop.input.BoundAction;

/** A button with its action's name and shortcut. */
public final class NameButton extends ActionButton {
    @Override
    protected void dress(BoundAction shown) {
        setText(shown.label());
        setGraphic(Nodes.label(shown.shortcut(), "shortcut"));
    }
}
