package tilepeg.app.desktop.games.twenty48.coach;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.twenty48.board.Arrow;
import tilepeg.app.desktop.input.Focus;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.games.twenty48.words.CoachPhrases;
import tilepeg.app.text.Words;
import tilepeg.coach.twenty48.MoveAdvice;
import tilepeg.coach.twenty48.search.Precision;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;

/** One move of a hint: with its chance of the next tile, its exact cost, its danger where that tells the moves apart, or a word. */
final class HintRow extends Cells {
    /** A move this much more dangerous than the advised one is shown as bad. */
    private static final double BAD = 0.1;

    private final FontIcon arrow = new FontIcon(Feather.ARROW_LEFT);
    private final Label name = new Label("", arrow);
    private final Label value = Nodes.label("", "hint-value");

    /** Where the value is an exact cost, the chance stands beside it. */
    private final Label share = Nodes.label("", "hint-value");

    private final Region bar = Nodes.styled(new Region(), "hint-bar");
    private final StackPane track = Nodes.styled(new StackPane(bar), "hint-track");
    private final DoubleProperty length = new SimpleDoubleProperty();
    private Direction way = Direction.LEFT;

    HintRow(Consumer<Direction> picked) {
        Focus.asClickedButton(this, () -> picked.accept(way));
        bar.maxWidthProperty().bind(Bindings.max(8, track.widthProperty().multiply(length)));
        Nodes.showWhen(share, share.textProperty().isNotEmpty());
        getChildren().addAll(name, Nodes.styled(new StackPane(track), "wide-only"), share, value);
    }

    void show(ShownHint shown, Direction move, boolean showsDanger) {
        Ranking ranking = shown.advised().ranking();
        boolean legal = ranking.moves().contains(move);
        boolean advised = move == shown.advised().move();
        Optional<MoveAdvice> measured = shown.advice().filter(advice -> legal && showsDanger && advice.dangersTell());
        double danger =
                measured.map(advice -> advice.dangers().of(move).chance()).orElse(0.0);
        double more = danger - measured.map(MoveAdvice::danger).orElse(0.0);
        way = move;
        arrow.setIconCode(Arrow.icon(move));
        name.setText(Words.capitalised(Words.of(move.phrase())));
        Optional<Double> chance = shown.chances()
                .filter(found -> legal)
                .map(found -> found.beside(shown.advised().move(), move));
        // A danger that is lower only by noise would speak against the advice.
        value.setText(Words.of(
                !legal
                        ? Phrase.of("2048.hint.blocked")
                        : measured.isEmpty()
                                ? figure(shown, move, chance)
                                : more < 0 ? Phrase.of("2048.hint.as-safe") : CoachPhrases.danger(danger)));
        setAccessibleText(Words.of("named", name.getText(), value.getText()));
        track.setVisible(measured.isPresent() || chance.isPresent());
        length.set(chance.orElse(danger - Math.min(0, more)));
        Optional<Double> exactChance = chance.filter(unused -> shown.precision() == Precision.EXACT);
        share.setText(exactChance.map(CoachPhrases::exactChance).map(Words::of).orElse(""));
        getStyleClass()
                .setAll(
                        "hint-move",
                        "ringed",
                        !legal ? "blocked" : advised ? "best" : "fair",
                        more >= BAD ? "bad" : "bearable");
        Nodes.setState(this, "two-figures", exactChance.isPresent());
    }

    private static Phrase figure(ShownHint shown, Direction move, Optional<Double> chance) {
        Ranking ranking = shown.advised().ranking();
        if (shown.precision() == Precision.EXACT) {
            return CoachPhrases.exactCost(ranking.cost(move));
        }
        return chance.map(CoachPhrases::playedChance)
                .orElse(Phrase.of(
                        move == shown.advised().move()
                                ? "2048.hint.advised"
                                : ranking.isAsGood(move)
                                        ? "2048.hint.as-good"
                                        : move == ranking.strongest() ? "2048.hint.off-plan" : "2048.hint.weaker"));
    }
}
