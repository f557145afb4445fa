package tilepeg.app.desktop.games.twenty48;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.games.twenty48.Twenty48Phrases;
import tilepeg.app.text.Words;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;

/** The four moves side by side: how each compares with the best, and its risk of ending the game. */
final class HintPanel extends VBox {
    private static final PseudoClass BEST = PseudoClass.getPseudoClass("best");
    private static final PseudoClass BLOCKED = PseudoClass.getPseudoClass("blocked");

    private final List<Column> columns = Stream.of(Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT)
            .map(Column::new)
            .toList();
    private final Label rough = Nodes.label(Words.of(Twenty48Phrases.ROUGH), "caption");

    HintPanel() {
        getStyleClass().add("hint-panel");
        HBox row = new HBox(columns.toArray(Node[]::new));
        setVgrow(row, Priority.ALWAYS);
        rough.managedProperty().bind(rough.visibleProperty());
        getChildren().addAll(row, rough);
        // The banner beneath sets the size, so that a hint never moves the board.
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    void show(MoveHint hint) {
        rough.setVisible(hint.rough());
        columns.forEach(column -> column.show(hint));
    }

    private static final class Column extends VBox {
        private final Direction move;
        private final Label comparison = new Label();
        private final Label risk = Nodes.label("", "hint-risk");

        Column(Direction move) {
            this.move = move;
            getStyleClass().add("hint-move");
            HBox.setHgrow(this, Priority.ALWAYS);
            comparison.setGraphic(new FontIcon(Arrow.icon(move)));
            Nodes.showWhen(risk, risk.textProperty().isNotEmpty());
            getChildren().addAll(comparison, risk);
        }

        void show(MoveHint hint) {
            boolean legal = hint.values().containsKey(move);
            pseudoClassStateChanged(BEST, hint.best().equals(Optional.of(move)));
            pseudoClassStateChanged(BLOCKED, !legal);
            comparison.setText(
                    Words.of(legal ? Twenty48Phrases.comparison(hint, move) : Phrase.of("2048.hint.blocked")));
            comparison.setAccessibleText(Words.of("named", move.phrase(), comparison.getText()));
            risk.setText(Twenty48Phrases.warning(hint, move).map(Words::of).orElse(""));
        }
    }
}
