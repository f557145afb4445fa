package tilepeg.app.desktop.shell;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The menu: a row for each action that can run now, with its shortcut. */
final class MenuList extends VBox {
    MenuList(List<Action> actions, Runnable close) {
        getStyleClass().add("menu-list");
        for (Action action : actions) {
            if (action.enabled().get()) {
                getChildren().add(row(action, close));
            }
        }
    }

    private static Button row(Action action, Runnable close) {
        HBox face = new HBox(
                new FontIcon(action.icon()),
                Nodes.label(action.label()),
                Nodes.spacer(),
                Nodes.label(action.shortcutText(), "shortcut"));
        Button row = Nodes.styled(new Button(null, Nodes.styled(face, "row")), "flat", "menu-row");
        row.setId("menu-" + action.word());
        row.setAccessibleText(action.label() + ", " + action.shortcutText());
        row.setOnAction(event -> {
            close.run();
            action.effect().run();
        });
        return row;
    }
}
