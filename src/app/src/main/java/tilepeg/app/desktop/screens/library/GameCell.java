package tilepeg.app.desktop.screens.library;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.session.definition.Status;
import tilepeg.app.text.Words;

/** One stored game in the list. */
final class GameCell extends ListCell<Long> {
    private final Label title = Nodes.label("", "strong");
    private final Label status = new Label();
    private final Label summary = Nodes.label("", "muted");
    private final Label details = Nodes.label("", "caption");
    private final VBox card = Nodes.styled(
            new VBox(Nodes.styled(new HBox(title, Nodes.spacer(), status), "row"), summary, details), "item");

    private final ItemsModel items;

    /** Held here, since nothing else keeps a binding alive. */
    private final ObservableValue<Optional<ItemModel>> game;

    GameCell(ItemsModel items, Runnable open) {
        this.items = items;
        game = items.item(itemProperty());
        game.subscribe(shown -> show(shown.orElse(null)));
        setPrefWidth(0);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        card.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                open.run();
            }
        });
    }

    @Override
    protected void updateItem(@Nullable Long number, boolean empty) {
        super.updateItem(number, empty);
        items.need(getIndex());
    }

    private void show(@Nullable ItemModel item) {
        setGraphic(item == null ? null : card);
        if (item != null) {
            title.setText(item.title());
            status.setText(Words.of("status", item.status()));
            status.getStyleClass().setAll("label", "chip", tone(item.status()));
            summary.setText(item.summary());
            details.setText(item.details());
            setAccessibleText(
                    String.join(", ", title.getText(), status.getText(), summary.getText(), details.getText()));
        }
    }

    private static String tone(Status status) {
        return switch (status) {
            case PLAYING -> "info";
            case WON -> "good";
            case LOST -> "bad";
            case ABANDONED -> "plain";
        };
    }
}
