package tilepeg.app.desktop.screens.library;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.session.definition.Status;
import tilepeg.app.text.Words;

/** One stored game in the list. */
final class GameCell extends ListCell<Long> {
    private final FittedText summary = Nodes.styled(new FittedText(), "strong");
    private final FittedText setup = Nodes.styled(new FittedText(), "caption");
    private final FittedText details = Nodes.styled(new FittedText(), "caption");
    private final Label status = new Label();
    private final Thumbnail thumbnail;
    private final HBox row;
    private final ItemsModel items;

    /** Held here, since nothing else keeps a binding alive. */
    private final ObservableValue<Optional<ItemModel>> game;

    GameCell(ItemsModel items, Function<ItemModel, DesktopGame<?, ?>> games, Runnable open) {
        this.items = items;
        thumbnail = new Thumbnail(games);
        status.setMinWidth(USE_PREF_SIZE);
        HBox.setHgrow(summary, Priority.ALWAYS);
        VBox text = Nodes.styled(new VBox(Nodes.styled(new HBox(summary, status), "row"), setup, details), "item-text");
        text.setMinWidth(0);
        HBox.setHgrow(text, Priority.ALWAYS);
        row = Nodes.styled(new HBox(thumbnail, text), "item");
        row.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                open.run();
            }
        });
        setPrefWidth(0);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        game = items.item(itemProperty());
        game.subscribe(shown -> {
            setGraphic(shown.isPresent() ? row : null);
            shown.ifPresent(this::show);
        });
    }

    @Override
    protected void updateItem(@Nullable Long number, boolean empty) {
        super.updateItem(number, empty);
        items.need(getIndex());
    }

    private void show(ItemModel item) {
        summary.setText(item.summary());
        status.setText(Words.of("status", item.status()));
        status.getStyleClass().setAll("label", "chip", tone(item.status()));
        setup.setText(item.setup());
        details.setText(item.details());
        thumbnail.show(item);
        setAccessibleText(Stream.of(status.getText(), item.summary(), item.details())
                .reduce(item.setup(), (one, next) -> Words.of("list.next", one, next)));
    }

    private static String tone(Status status) {
        return switch (status) {
            case PLAYING -> "info";
            case WON -> "good";
            case LOST, ABANDONED -> "plain";
        };
    }
}
