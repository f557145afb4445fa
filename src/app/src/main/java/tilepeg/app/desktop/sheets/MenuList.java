package tilepeg.app.desktop.sheets;

import java.util.List;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.text.Words;

/** The menu: a row for each action that is wanted and can run now, with a line between the groups. */
public final class MenuList extends VBox {

    public MenuList(List<List<BoundAction>> groups, Predicate<BoundAction> isWanted, Runnable close) {
        for (List<BoundAction> group : groups) {
            List<Button> rows = group.stream()
                    .filter(isWanted.and(BoundAction::isEnabled))
                    .map(action -> row(action, close))
                    .toList();
            if (!rows.isEmpty() && !getChildren().isEmpty()) {
                getChildren().add(Nodes.styled(new Region(), "menu-line"));
            }
            getChildren().addAll(rows);
        }
    }

    private static Button row(BoundAction action, Runnable close) {
        HBox face = new HBox(
                new FontIcon(action.icon()),
                Nodes.label(action.label()),
                Nodes.spacer(),
                Nodes.label(action.shortcut(), "caption", "wide-only"));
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
