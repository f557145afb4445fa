package tilepeg.app.desktop.shell;

import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The row of actions at the foot of a screen, each with its icon, name and shortcut. */
public final class ActionBar extends HBox {
    public ActionBar() {
        getStyleClass().add("action-bar");
    }

    public void add(Action action) {
        place(button(action));
    }

    /** Gives several actions one place, where each of the others stands while it is enabled. The row never moves. */
    public void addEither(Action usual, Action... others) {
        Button first = button(usual);
        StackPane place = new StackPane(first);
        BooleanExpression anyOther = new SimpleBooleanProperty();
        for (Action other : others) {
            Button button = button(other);
            button.visibleProperty().bind(other.enabled());
            place.getChildren().add(button);
            anyOther = anyOther.or(other.enabled());
        }
        first.visibleProperty().bind(anyOther.not());
        place(place);
    }

    private void place(Node node) {
        setHgrow(node, Priority.ALWAYS);
        getChildren().add(node);
    }

    private static Button button(Action action) {
        HBox name = Nodes.styled(new HBox(new FontIcon(action.icon()), Nodes.label(action.label())), "action-name");
        VBox face = Nodes.styled(new VBox(name, Nodes.label(action.shortcutText(), "shortcut")), "action-face");
        Button button = Nodes.styled(new Button(null, face), "action");
        action.attach(button);
        button.setMinWidth(USE_PREF_SIZE);
        button.setMaxWidth(Double.MAX_VALUE);
        return button;
    }
}
