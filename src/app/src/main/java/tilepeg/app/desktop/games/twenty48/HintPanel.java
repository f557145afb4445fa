package tilepeg.app.desktop.games.twenty48;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.games.twenty48.Twenty48Phrases;
import tilepeg.app.text.Words;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;

/** The four moves, best first: how much each gives up, or its risk of ending the game. */
final class HintPanel extends VBox {
    /** The bars are on a scale of powers of ten, from this loss to all. */
    private static final double LEAST_LOSS = 1e-4;

    private final Label advice = Nodes.label("", "heading");
    private final Cells rows = Nodes.styled(new Cells(), "hint-moves");
    private final Label note = Nodes.paragraph("", "muted", "wide-only");

    HintPanel() {
        getStyleClass().addAll("card", "hint-panel");
        Fxml.style(this, HintPanel.class, "hint.css");
        Stream.generate(Row::new).limit(Direction.values().length).forEach(rows.getChildren()::add);
        getChildren()
                .addAll(
                        Nodes.styled(
                                new HBox(advice, Nodes.spacer(), Nodes.label(Words.of("2048.hint.scale"), "muted")),
                                "row",
                                "wide-only"),
                        rows,
                        note);
    }

    void show(MoveHint hint) {
        advice.setText(
                hint.best().map(best -> Words.of("2048.hint.go", best.phrase())).orElse(""));
        note.setText(Words.of(hint.rough() ? Twenty48Phrases.ROUGH : Phrase.of("2048.hint.note")));
        List<Direction> bestFirst = Stream.of(Direction.values())
                .sorted(Comparator.comparingDouble(move -> hint.values().containsKey(move) ? hint.loss(move) : 2))
                .toList();
        for (int index = 0; index < bestFirst.size(); index++) {
            ((Row) rows.getChildren().get(index)).show(hint, bestFirst.get(index));
        }
    }

    private static final class Row extends Cells {
        private final FontIcon arrow = new FontIcon(Feather.ARROW_LEFT);
        private final Label name = new Label("", arrow);
        private final Label value = Nodes.label("", "hint-value");
        private final Region bar = Nodes.styled(new Region(), "hint-bar");
        private final DoubleProperty length = new SimpleDoubleProperty();

        Row() {
            StackPane track = Nodes.styled(new StackPane(bar), "hint-track");
            bar.maxWidthProperty().bind(Bindings.max(8, track.widthProperty().multiply(length)));
            getChildren().addAll(name, Nodes.styled(new StackPane(track), "wide-only"), value);
        }

        void show(MoveHint hint, Direction move) {
            boolean legal = hint.values().containsKey(move);
            boolean best = hint.best().equals(Optional.of(move));
            double loss = legal ? hint.loss(move) : 0;
            Optional<Phrase> risk = Twenty48Phrases.warning(hint, move);
            arrow.setIconCode(Arrow.icon(move));
            name.setText(Words.capitalised(Words.of(move.phrase())));
            value.setText(Words.of(
                    !legal
                            ? Phrase.of("2048.hint.blocked")
                            : best && hint.rough()
                                    ? Phrase.of("2048.hint.likely-best")
                                    : risk.filter(unused -> !best).orElse(Twenty48Phrases.shortfall(hint, move))));
            length.set(1 - Math.log(Math.max(LEAST_LOSS, loss)) / Math.log(LEAST_LOSS));
            getStyleClass()
                    .setAll(
                            "hint-move",
                            !legal ? "blocked" : best ? "best" : risk.isPresent() || loss >= 0.02 ? "bad" : "fair");
        }
    }
}
