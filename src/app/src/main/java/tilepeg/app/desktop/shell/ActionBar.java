package tilepeg.app.desktop.shell;

import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The row of actions at the foot of a screen, each with its icon, name and shortcut. */
public final class ActionBar extends HBox {
    public ActionBar() {
        getStyleClass().add("action-bar");
    }

    /** Adds a button for an action, as wide as the others. */
    public Button add(Action action) {
        HBox name = Nodes.styled(new HBox(new FontIcon(action.icon()), Nodes.label(action.label())), "action-name");
        VBox face = Nodes.styled(new VBox(name, Nodes.label(action.shortcutText(), "shortcut")), "action-face");
        Button button = Nodes.styled(new Button(null, face), "action");
        action.attach(button);
        button.setMinWidth(USE_PREF_SIZE);
        button.setMaxWidth(Double.MAX_VALUE);
        setHgrow(button, Priority.ALWAYS);
        getChildren().add(button);
        return button;
    }
}
