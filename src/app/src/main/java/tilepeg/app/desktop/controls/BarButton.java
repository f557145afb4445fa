package tilepeg.app.desktop.controls;

import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.input.BoundAction;

/** A button in the row at the foot of a screen, with its action's icon, name and shortcut. */
public final class BarButton extends ActionButton {
    @Override
    protected void dress(BoundAction shown) {
        HBox name = Nodes.styled(new HBox(new FontIcon(shown.icon()), Nodes.label(shown.label())), "action-name");
        setGraphic(Nodes.styled(new VBox(name, Nodes.label(shown.shortcut(), "shortcut")), "action-face"));
        getStyleClass().add("action");
        setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(this, Priority.ALWAYS);
    }
}
