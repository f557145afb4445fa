package tilepeg.app.desktop.games.twenty48.analysis;

import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Scroller;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Variations;

/** The moves that have been tried, with each variation set in under the move that it replaces. */
public final class MoveList extends ListView<Variations.Node> {
    private static final double INDENT = 16;
    private static final int DEEPEST_INDENT = 6;

    public MoveList() {
        getStyleClass().addAll("move-list", "ringed");
        Fxml.style(this, Scroller.class, "scrolling.css");

        setAccessibleText(Words.of("2048.analysis.moves"));
    }

    void follow(BoardAnalysisModel model) {
        setCellFactory(unused -> new Line(model));
        // The arrows walk through it once Tab has reached it.
        getSelectionModel().selectedItemProperty().subscribe(node -> {
            if (node != null && isFocusVisible() && !node.equals(model.tree().present())) {
                Platform.runLater(() -> model.goTo(node.index()));
            }
        });

        model.written().subscribe(() -> select(model));
        // It cannot scroll before it has a height.
        heightProperty().subscribe(() -> Platform.runLater(() -> select(model)));
        model.listed().subscribe(listed -> {
            getItems().setAll(listed);
            select(model);
        });
    }

    private void select(BoardAnalysisModel model) {
        int index = getItems().indexOf(model.tree().present());
        getSelectionModel().clearAndSelect(index);
        // A line that the pointer has just chosen stays where it is.
        if (!isHover()) {
            scrollTo(Math.max(0, index - 1));
        }
    }

    private static final class Line extends ListCell<Variations.Node> {
        Line(BoardAnalysisModel model) {
            setPrefWidth(0);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(node -> model.goTo(node.index())));
        }

        @Override
        protected void updateItem(Variations.@Nullable Node node, boolean empty) {
            super.updateItem(node, empty);
            if (node == null) {
                setText(null);
                setGraphic(null);
                return;
            }
            Region indent = Nodes.styled(new Region(), node.depth() > 0 ? "variation" : "main-line");
            indent.setMinHeight(INDENT);
            indent.setMinWidth(INDENT * Math.min(DEEPEST_INDENT, node.depth()));
            setGraphic(indent);
            Phrase line = node.step()
                    .map(step -> Phrase.of(
                            "2048.analysis.step",
                            node.number(),
                            step.move().phrase(),
                            step.tile().value(),
                            step.tile().cell().row() + 1,
                            step.tile().cell().column() + 1))
                    .orElse(Phrase.of("2048.analysis.start", node.number()));
            setText(Words.of(node.branches() ? Phrase.of("2048.analysis.instead", line) : line));
        }
    }
}
