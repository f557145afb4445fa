package tilepeg.app.desktop.controls;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** One place for several buttons: the first stands there unless another is enabled. So their row never moves. */
public final class ActionSlot extends StackPane {
    public ActionSlot() {
        getStyleClass().add("action-slot");
        getChildren().subscribe(() -> {
            Region added = (Region) getChildren().get(getChildren().size() - 1);
            added.setMinWidth(0);
            added.setMaxWidth(Double.MAX_VALUE);
            added.disableProperty().subscribe(disabled -> showOne());
        });
    }

    public static ActionSlot of(Button... alternatives) {
        ActionSlot slot = new ActionSlot();
        Stream.of(alternatives).forEach(slot.getChildren()::add);
        return slot;
    }

    private void showOne() {
        Node shown = getChildren().stream()
                .skip(1)
                .filter(button -> !button.isDisable())
                .findFirst()
                .orElse(getChildren().get(0));
        getChildren().forEach(button -> button.setVisible(button == shown));
    }
}
