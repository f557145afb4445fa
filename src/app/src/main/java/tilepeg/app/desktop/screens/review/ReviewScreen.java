package tilepeg.app.desktop.screens.review;

import java.util.OptionalLong;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.charts.Trend;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.screens.BoardDisplay;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.session.definition.ReviewReport;
import tilepeg.app.session.input.Action;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/** The controller of the review screen. */
public final class ReviewScreen<P extends Position<P, M>, M> extends Screen {
    private static final Action TRY_AGAIN = Action.of("try-again", "T");
    private static final Action NEXT_HIGHLIGHT = Action.of("next-highlight", "Space");
    private static final Action CANCEL = Action.of("cancel", "Esc");
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final DesktopGame<P, M> game;
    private final ReviewModel<P, M> model;
    private final BoardDisplay<P, M> display;

    @FXML
    private VBox results;

    @FXML
    private FlowPane highlights;

    @FXML
    private Label grade;

    /** A review of at least one move: of the stored game with the given number, or with none of the game in play. */
    public ReviewScreen(DesktopGame<P, M> game, History<P, M> history, OptionalLong id) {
        super(WindowActions.REVIEW.label(), "review.fxml");
        this.game = game;
        model = new ReviewModel<>(game.model(), history, id);
        display = game.newDisplay();
        offerAsButton(new BoundAction(CANCEL, Feather.X, game.window().navigator()::back));
        Stream.of(
                        new BoundAction(WindowActions.PREVIOUS, Feather.SKIP_BACK, () -> model.step(-1)),
                        new BoundAction(WindowActions.NEXT, Feather.SKIP_FORWARD, () -> model.step(1)),
                        new BoundAction(TRY_AGAIN, Feather.REPEAT, this::tryAgain),
                        new BoundAction(NEXT_HIGHLIGHT, Feather.FLAG, model::nextHighlight))
                .forEach(action -> offer(action.onlyWhen(model.readyProperty())));
    }

    public ReviewModel<P, M> getModel() {
        return model;
    }

    public Node getBoard() {
        return display.node();
    }

    @FXML
    private void initialize() {
        model.report().subscribe(report -> report.ifPresent(this::showReport));
        model.move().subscribe(move -> move.map(ReviewReport.Move::verdict).ifPresent(this::showVerdict));
    }

    @Override
    protected void shown() {
        model.start();
    }

    @Override
    protected void hidden() {
        model.cancel();
    }

    private void showReport(ReviewReport<M> report) {
        report.highlights().forEach(move -> highlights.getChildren().add(highlight(move.verdict())));
        if (highlights.getChildren().isEmpty()) {
            highlights.getChildren().add(Nodes.label(Words.of(game.model().phrase("no-highlight")), "muted"));
        }
        report.graph().ifPresent(graph -> {
            Trend trend = Nodes.styled(new Trend(graph.values().get(), 2, Words.of(graph.title()), ""), "slim");
            trend.onPick(index -> model.goTo(index + 1));
            model.move().subscribe(move -> trend.mark(model.number() - 1));
            results.getChildren().add(1, trend);
        });
    }

    private Button highlight(Verdict<M> verdict) {
        Button button = Nodes.styled(
                new Button(verdict.number() + GradeLook.mark(verdict.grade())),
                "chip",
                GradeLook.tone(verdict.grade()));
        button.setFocusTraversable(false);
        button.setAccessibleText(
                Words.of(game.model().phrase("numbered", verdict.number(), Tokens.phrase("grade", verdict.grade()))));
        button.setOnAction(event -> model.goTo(verdict.number()));
        model.move().subscribe(move -> button.pseudoClassStateChanged(SELECTED, model.number() == verdict.number()));
        return button;
    }

    private void showVerdict(Verdict<M> verdict) {
        display.showVerdict(model.before().position(), verdict);
        grade.getStyleClass().setAll("label", "chip", GradeLook.tone(verdict.grade()));
    }

    private void tryAgain() {
        model.tryAgain();
        game.show();
    }
}
