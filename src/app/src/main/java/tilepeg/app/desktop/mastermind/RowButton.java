package tilepeg.app.desktop.mastermind;

import javafx.scene.control.Button;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.shell.Action;
import tilepeg.app.desktop.shell.Nodes;

/** The small button at the end of the row being filled. It is named after its key. */
final class RowButton {
    private RowButton() {}

    static Button of(Action action) {
        Button button =
                Nodes.styled(new Button(action.shortcutText(), new FontIcon(action.icon())), "primary", "row-button");
        action.attach(button);
        return button;
    }
}
