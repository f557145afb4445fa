package tilepeg.app.desktop.review;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.charts.Trend;
import tilepeg.app.desktop.shell.Action;
import tilepeg.app.desktop.shell.ActionBar;
import tilepeg.app.desktop.shell.DesktopGame;
import tilepeg.app.desktop.shell.Exhibit;
import tilepeg.app.desktop.shell.Figure;
import tilepeg.app.desktop.shell.Fxml;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.desktop.shell.Screen;
import tilepeg.app.desktop.shell.Shell;
import tilepeg.app.play.Reviewer;
import tilepeg.app.play.Words;
import tilepeg.app.storage.Spelling;
import tilepeg.coach.review.Review;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/** The controller of the review screen. */
public final class ReviewScreen<P extends Position<P, M>, M> implements Screen {
    private final DesktopGame<P, M> game;
    private final Reviewer<P, M> reviewer;
    private final OptionalLong id;
    private final ReviewModel<P, M> model;
    private final Exhibit<P, M> exhibit;
    private final List<Action> actions;
    private final Action cancel;
    private final Parent view;

    @FXML
    private VBox waiting;

    @FXML
    private Label status;

    @FXML
    private ProgressBar progress;

    @FXML
    private Button cancelButton;

    @FXML
    private VBox results;

    @FXML
    private HBox figures;

    @FXML
    private StackPane boardArea;

    @FXML
    private FlowPane highlights;

    @FXML
    private Label move;

    @FXML
    private Label grade;

    @FXML
    private Label reason;

    @FXML
    private HBox facts;

    @FXML
    private ActionBar actionBar;

    /** A review of a game that has at least one move. With an id, its accuracy is kept for the statistics. */
    public ReviewScreen(Shell shell, DesktopGame<P, M> game, History<P, M> history, OptionalLong id) {
        this.game = game;
        this.id = id;
        reviewer = game.play().reviewer();
        model = new ReviewModel<>(history, reviewer);
        exhibit = game.newExhibit();
        cancel = new Action("Cancel", Feather.X, "Esc", shell::back);
        actions = Stream.of(
                        new Action("Previous", Feather.SKIP_BACK, "Left", () -> model.step(-1)),
                        new Action("Next", Feather.SKIP_FORWARD, "Right", () -> model.step(1)),
                        new Action("Try again", Feather.REPEAT, "T", this::tryAgain),
                        new Action("Next highlight", Feather.FLAG, "Space", model::nextHighlight))
                .map(action -> action.onlyWhen(model.ready()))
                .toList();
        view = Fxml.load(this, "review.fxml", Parent.class);
    }

    /** The action that reviews the game in play. */
    public static <P extends Position<P, M>, M> Action ofGameInPlay(Shell shell, DesktopGame<P, M> game) {
        return new Action(
                "Review",
                Feather.ACTIVITY,
                "Ctrl+E",
                () -> shell.open(new ReviewScreen<>(
                        shell, game, game.play().game().history(), game.play().id())));
    }

    @FXML
    private void initialize() {
        waiting.visibleProperty().bind(model.ready().not());
        results.visibleProperty().bind(model.ready());
        progress.progressProperty().bind(model.progress());
        cancel.attach(cancelButton);
        boardArea.getChildren().add(exhibit.node());
        actions.subList(0, 3).forEach(actionBar::add);
        Nodes.follow(model.review(), review -> review.ifPresent(this::showReview));
        Nodes.follow(model.verdict(), verdict -> verdict.ifPresent(this::showVerdict));
    }

    @Override
    public String title() {
        return "Review";
    }

    @Override
    public Parent view() {
        return view;
    }

    @Override
    public List<Action> actions() {
        return actions;
    }

    @Override
    public void shown() {
        model.start(
                review -> id.ifPresent(stored -> game.play().keepAccuracy(stored, review)),
                cause -> status.setText(Words.sentence(cause.getMessage())));
    }

    @Override
    public void hidden() {
        model.cancel();
    }

    private void showReview(Review<M> review) {
        figures.getChildren()
                .setAll(new Figure(
                        review.rough() ? "Rough accuracy" : "Accuracy", Words.decimal(review.accuracy(), 1)));
        reviewer.summary(review).forEach(fact -> figures.getChildren().add(new Figure(fact.name(), fact.value())));
        review.highlightsAsPlayed().stream().map(this::highlight).forEach(highlights.getChildren()::add);
        if (review.highlights().isEmpty()) {
            highlights.getChildren().add(Nodes.label("No " + game.moveName() + " gave much away.", "muted"));
        }
        reviewer.graph(review).ifPresent(title -> results.getChildren().add(1, graph(title, review)));
    }

    private Node graph(String title, Review<M> review) {
        Trend trend = Nodes.styled(
                new Trend(
                        review.verdicts().stream().mapToDouble(Verdict::before).toArray(), 2, title, ""),
                "slim");
        trend.onPick(index -> model.goTo(index + 1));
        Nodes.follow(model.verdict(), shown -> shown.ifPresent(verdict -> trend.mark(verdict.number() - 1)));
        return trend;
    }

    private Button highlight(Verdict<M> verdict) {
        Button button = Nodes.styled(
                new Button(verdict.number() + GradeLook.mark(verdict.grade())),
                "chip",
                GradeLook.tone(verdict.grade()));
        button.setFocusTraversable(false);
        button.setAccessibleText(game.moveName() + " " + verdict.number() + ", " + Spelling.of(verdict.grade()));
        button.setOnAction(event -> model.goTo(verdict.number()));
        Nodes.follow(
                model.verdict(),
                shown -> button.pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("selected"), shown.equals(Optional.of(verdict))));
        return button;
    }

    private void showVerdict(Verdict<M> verdict) {
        exhibit.showVerdict(model.before().position(), verdict);
        move.setText(Words.capital(game.moveName()) + " " + verdict.number() + ": " + reviewer.name(verdict.played()));
        grade.setText(Words.capital(Spelling.of(verdict.grade())));
        grade.getStyleClass().setAll("label", "chip", GradeLook.tone(verdict.grade()));
        reason.setText(verdict.reason());
        facts.getChildren()
                .setAll(reviewer.facts(verdict).stream()
                        .map(fact -> new Figure(fact.name(), fact.value()))
                        .toList());
    }

    private void tryAgain() {
        game.play().practise(model.before());
        game.enter();
    }
}
