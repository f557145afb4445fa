package tilepeg.app.desktop.screens.review;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.session.definition.ReviewReport;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** The moves that are most worth a look: a list in a wide window, and a row of marks in a narrow one. */
public final class Highlights extends Cells {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    public Highlights() {
        getStyleClass().add("highlights");
    }

    <P extends Position<P, M>, M> void show(
            DesktopGame<P, M> game, ReviewModel<P, M> model, List<ReviewReport.Move<M>> moves) {
        for (ReviewReport.Move<M> move : moves) {
            Verdict<M> verdict = move.verdict();
            Phrase name = game.model().phrase("numbered", verdict.number(), move.played());
            Prose played = Nodes.styled(new Prose(), "wide-only");
            played.setPainter(game::paint);
            played.setText(game.words(name));
            played.setMaxHeight(USE_PREF_SIZE);
            HBox.setHgrow(played, Priority.ALWAYS);
            String tone = GradeLook.tone(verdict.grade());
            String grade = Words.of(Tokens.phrase("grade", verdict.grade()));
            HBox row = Nodes.styled(
                    new HBox(
                            played,
                            Nodes.label(grade, "chip", tone, "wide-only"),
                            Nodes.label(
                                    verdict.number() + GradeLook.mark(verdict.grade()), "chip", tone, "narrow-only")),
                    "highlight");
            row.setAccessibleRole(AccessibleRole.BUTTON);
            row.setAccessibleText(Words.of("named", name, grade));
            row.setOnMouseClicked(event -> model.goTo(verdict.number()));
            model.move().subscribe(shown -> row.pseudoClassStateChanged(SELECTED, model.number() == verdict.number()));
            getChildren().add(row);
        }
    }
}
