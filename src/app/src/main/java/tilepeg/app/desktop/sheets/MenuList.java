package tilepeg.app.desktop.sheets;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.text.Words;

/** The menu: a row for each action that can run now, with its shortcut. */
public final class MenuList extends VBox {
    public MenuList(List<BoundAction> actions, Runnable close) {
        for (BoundAction action : actions) {
            if (action.isEnabled()) {
                getChildren().add(row(action, close));
            }
        }
    }

    private static Button row(BoundAction action, Runnable close) {
        HBox face = new HBox(
                new FontIcon(action.icon()),
                Nodes.label(action.label()),
                Nodes.spacer(),
                Nodes.label(action.shortcut(), "caption"));
        Button row = Nodes.styled(new Button(null, Nodes.styled(face, "row")), "flat", "menu-row");
        row.setId("menu-" + action.id());
        row.setAccessibleText(Words.of("list.next", action.label(), action.shortcut()));
        row.setOnAction(event -> {
            close.run();
            action.effect().run();
        });
        return row;
    }
}
