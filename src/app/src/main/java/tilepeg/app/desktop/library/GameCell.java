package tilepeg.app.desktop.library;

import java.util.stream.Stream;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.shell.Dates;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.play.Words;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.Spelling;
import tilepeg.app.storage.Status;

/** One stored game in the list. */
final class GameCell extends ListCell<LibraryModel.Item> {
    private final Label title = Nodes.label("", "strong");
    private final Label status = new Label();
    private final Label summary = Nodes.label("", "muted");
    private final Label when = Nodes.label("", "caption");
    private final VBox card =
            Nodes.styled(new VBox(Nodes.styled(new HBox(title, Nodes.spacer(), status), "row"), summary, when), "item");

    GameCell(Runnable open) {
        setPrefWidth(0);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        card.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                open.run();
            }
        });
    }

    @Override
    protected void updateItem(LibraryModel.@Nullable Item item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(item == null ? null : card);
        if (item != null) {
            Entry entry = item.entry();
            title.setText(item.game().title());
            status.setText(Words.capital(Spelling.of(entry.status())));
            status.getStyleClass().setAll("label", "chip", tone(entry.status()));
            summary.setText(item.game().summary(entry));
            when.setText(String.join(
                    " · ",
                    Stream.concat(
                                    Stream.of("No. " + entry.id(), Dates.minute(entry.started())),
                                    Words.marks(entry).stream())
                            .toList()));
            setAccessibleText(String.join(", ", title.getText(), status.getText(), summary.getText(), when.getText()));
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
