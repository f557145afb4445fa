package tilepeg.app.desktop.screens.review;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.charts.Trend;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.screens.VerdictView;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.session.definition.Fact;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.ReviewReport;
import tilepeg.app.session.input.Action;
import tilepeg.app.text.Words;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/** The controller of the review screen. */
public final class ReviewScreen<P extends Position<P, M>, M> extends Screen {
    private static final Action TRY_AGAIN = Action.of("try-again", "T");
    private static final Action NEXT_HIGHLIGHT = Action.of("next-highlight", "Space");
    private static final Action CANCEL = Action.of("cancel", "Esc");
    private static final Action EXPLAIN = WindowActions.HOW_TO_PLAY.sharingKeys("explain-the-figures");

    private final DesktopGame<P, M> game;
    private final ReviewModel<P, M> model;
    private final History<P, M> history;
    private final VerdictView<P, M> display;

    @FXML
    private VBox results;

    @FXML
    private Highlights highlights;

    @FXML
    private HBox facts;

    @FXML
    private Label grade;

    /** A review of at least one move: of the stored game with the given number, or with none of the game in play. */
    public ReviewScreen(DesktopGame<P, M> game, History<P, M> history, OptionalLong id) {
        super(WindowActions.REVIEW.label(), "review.fxml");
        this.game = game;
        model = new ReviewModel<>(game.model(), history, id, game::words);
        this.history = history;
        display = game.newVerdictView();
        offerAsButton(new BoundAction(CANCEL, Feather.X, game.window().navigator()::back));
        Stream.of(
                        new BoundAction(WindowActions.PREVIOUS, Feather.CHEVRON_LEFT, () -> model.step(-1)),
                        new BoundAction(WindowActions.NEXT, Feather.CHEVRON_RIGHT, () -> model.step(1)),
                        new BoundAction(TRY_AGAIN, Feather.REPEAT, this::tryAgain),
                        new BoundAction(NEXT_HIGHLIGHT, Feather.FLAG, model::nextHighlight))
                .forEach(action -> offer(action.onlyWhen(model.readyProperty())));
        offer(new BoundAction(
                EXPLAIN,
                Feather.HELP_CIRCLE,
                () -> game.window()
                        .sheet()
                        .explain(EXPLAIN.label(), game.model().phrase("review-figures"))));
    }

    public ReviewModel<P, M> getModel() {
        return model;
    }

    public Node getBoard() {
        return display.node();
    }

    public Function<String, Node> getPainter() {
        return game::paint;
    }

    @FXML
    private void initialize() {
        model.factsProperty()
                .subscribe(shown -> facts.getChildren()
                        .setAll(shown.stream().map(this::fact).toList()));
        model.report().subscribe(report -> report.ifPresent(this::showReport));
        model.move().subscribe(move -> move.map(ReviewReport.Move::verdict).ifPresent(this::showVerdict));
    }

    @Override
    protected Optional<GameDefinition<?, ?>> game() {
        return Optional.of(game.model().definition());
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
        highlights.show(game, model, report.highlights());
        report.graph().ifPresent(graph -> {
            Trend trend = Nodes.styled(new Trend(graph.values().get(), 2, "", ""), "slim");
            trend.onPick(index -> model.goTo(index + 1));
            model.move().subscribe(move -> trend.mark(model.number() - 1));
            FittedText title = Nodes.styled(new FittedText(), "caption");
            title.setText(Words.of(graph.title()));
            results.getChildren().add(1, Nodes.styled(new VBox(title, trend), "card", "review-graph"));
        });
    }

    private Node fact(Fact fact) {
        Prose value = Nodes.styled(new Prose(), "strong");
        value.setPainter(game::paint);
        value.setText(game.words(fact.value()));
        value.setPrefWidth(Region.USE_COMPUTED_SIZE);
        VBox both = new VBox(Nodes.label(Words.of(fact.name()), "caption"), value);
        HBox.setHgrow(both, Priority.ALWAYS);
        return both;
    }

    private void showVerdict(Verdict<M> verdict) {
        display.show(history, verdict);
        grade.getStyleClass().setAll("label", "chip", GradeLook.tone(verdict.grade()));
    }

    private void tryAgain() {
        model.tryAgain();
        game.show();
    }
}
