package tilepeg.app.desktop.games.twenty48.coach;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.games.twenty48.board.Arrow;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.games.twenty48.words.CoachPhrases;
import tilepeg.app.text.Words;
import tilepeg.coach.twenty48.MoveAdvice;
import tilepeg.coach.twenty48.danger.Dangers;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;

/** The four moves, the advised one first, each with its danger; and one reason. */
public final class HintPanel extends VBox {
    private final Label advice = Nodes.label("", "heading");
    private final Cells rows = Nodes.styled(new Cells(), "hint-moves");
    private final Prose reason = Nodes.styled(new Prose(), "hint-reason");
    private final Prose reasons = Nodes.styled(new Prose(), "hint-reason", "wide-only");
    private final FittedText note = Nodes.styled(new FittedText(), "caption");
    private Consumer<Direction> picked = move -> {};

    public HintPanel() {
        getStyleClass().addAll("card", "hint-panel");
        Fxml.style(this, HintPanel.class, "hint.css");
        note.setCentred(true);
        Stream.generate(() -> new Row(move -> picked.accept(move)))
                .limit(Direction.values().length)
                .forEach(rows.getChildren()::add);
        getChildren().addAll(Nodes.styled(advice, "wide-only"), rows, reason, note);
    }

    /** Reports each move whose row is clicked. */
    public void onPick(Consumer<Direction> listener) {
        picked = listener;
    }

    public boolean isGivesAllReasons() {
        return getChildren().contains(reasons);
    }

    /** Has a wide window say what is wrong with each other move, in the place of the heading and the one reason. */
    public void setGivesAllReasons(boolean all) {
        if (all) {
            getChildren().setAll(rows, Nodes.styled(reason, "narrow-only"), reasons, note);
        }
    }

    public void show(ShownHint shown) {
        reasons.setText(shown.advice()
                .map(found ->
                        CoachPhrases.reasons(found).stream().map(Words::of).collect(Collectors.joining("\n")))
                .orElse(Words.of("2048.hint.measuring")));
        List<Direction> ranked = shown.ranked();
        advice.setText(
                ranked.isEmpty() ? "" : Words.of("2048.hint.go", ranked.get(0).phrase()));
        reason.setText(Words.of(shown.advice().map(CoachPhrases::reason).orElse(Phrase.of("2048.hint.measuring"))));
        note.setText(Words.of(noteOn(shown)));
        List<Direction> all = Stream.concat(ranked.stream(), Stream.of(Direction.values()))
                .distinct()
                .toList();
        for (int index = 0; index < all.size(); index++) {
            ((Row) rows.getChildren().get(index)).show(shown, all.get(index), index == 0);
        }
    }

    private static Phrase noteOn(ShownHint shown) {
        if (shown.marked()) {
            return Phrase.of("coach.assisted");
        }
        if (shown.advice().filter(HintPanel::passesOverASaferMove).isPresent()) {
            return Phrase.of("2048.hint.as-safe", Math.round(100 * Dangers.AS_SAFE));
        }
        return Phrase.of(shown.hint().rough() ? "2048.hint.scale.rough" : "2048.hint.scale");
    }

    /** Whether the figures would seem to speak against the advice. */
    private static boolean passesOverASaferMove(MoveAdvice advice) {
        Dangers dangers = advice.dangers();
        return !Words.of(CoachPhrases.danger(dangers.of(advice.move()).chance()))
                .equals(Words.of(CoachPhrases.danger(dangers.least())));
    }

    private static final class Row extends Cells {
        /** A move this much more dangerous than the safest is shown as bad. */
        private static final double BAD = 0.1;

        private static final double GRAVE = 0.5;

        private final FontIcon arrow = new FontIcon(Feather.ARROW_LEFT);
        private final Label name = new Label("", arrow);
        private final Label value = Nodes.label("", "hint-value");
        private final Region bar = Nodes.styled(new Region(), "hint-bar");
        private final DoubleProperty length = new SimpleDoubleProperty();

        private Direction way = Direction.LEFT;

        Row(Consumer<Direction> picked) {
            setOnMouseClicked(event -> picked.accept(way));
            StackPane track = Nodes.styled(new StackPane(bar), "hint-track");
            bar.maxWidthProperty().bind(Bindings.max(8, track.widthProperty().multiply(length)));
            getChildren().addAll(name, Nodes.styled(new StackPane(track), "wide-only"), value);
        }

        void show(ShownHint shown, Direction move, boolean advised) {
            boolean legal = shown.hint().values().containsKey(move);
            Optional<Dangers> dangers = shown.advice().map(MoveAdvice::dangers).filter(measured -> legal);
            double danger = dangers.map(measured -> measured.of(move).chance()).orElse(0.0);
            way = move;
            arrow.setIconCode(Arrow.icon(move));
            name.setText(Words.capitalised(Words.of(move.phrase())));
            value.setText(
                    dangers.isPresent()
                            ? Words.of(CoachPhrases.danger(danger))
                            : Words.of(legal ? "fact.unknown" : "2048.hint.blocked"));
            length.set(danger);
            boolean bad = dangers.filter(measured -> danger - measured.least() >= BAD || danger >= GRAVE)
                    .isPresent();
            getStyleClass()
                    .setAll("hint-move", !legal ? "blocked" : advised ? "best" : "fair", bad ? "bad" : "bearable");
        }
    }
}
