package tilepeg.app.desktop.screens.review;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.charts.ChanceChart;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Scroller;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.games.VerdictView;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.layout.BoardLayout;
import tilepeg.app.desktop.screens.exercise.ExerciseScreen;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.input.Action;
import tilepeg.app.review.Graph;
import tilepeg.app.review.ReviewReport;
import tilepeg.app.session.Game;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** The controller of the review screen. */
public final class ReviewScreen<P extends Position<P, M>, M, R extends ReviewReport<M>> extends Screen {
    private static final Action TRY_AGAIN = Action.of("try-again", "T");
    private static final Action PREVIOUS_STOP = Action.of("previous-stop", "Up");
    private static final Action NEXT_STOP = Action.of("next-stop", "Down", "Space");
    private static final Action ALL_STOPS = Action.of("all-stops", "M");
    private static final Action LEARN = Action.of("learn", "Enter");
    private static final Action ZOOM_IN = Action.of("zoom-in", "+", "=", "Z");
    private static final Action ZOOM_OUT = Action.of("zoom-out", "-", "X");
    private static final Action CHOOSE_STAGE = Action.of("choose-a-stage", "G");
    private static final Action CANCEL = Action.of("cancel", "Esc");
    private static final Action EXPLAIN = WindowActions.HOW_TO_PLAY.sharingKeys("explain-the-figures");

    /** Of the panel. The list stands at its foot, where no longer verdict can move it. */
    private static final double LIST_SHARE = 0.38;

    private static final double ROOM_FOR_A_VERDICT = 330;

    private final DesktopGame<P, M> game;
    private final ReviewModel<P, M, R> model;
    private final History<P, M> history;
    private final VerdictView<P, M, R> display;
    private Optional<Graph> graph = Optional.empty();
    private Optional<ChanceChart> chart = Optional.empty();

    @FXML
    private BoardLayout layout;

    @FXML
    private VBox graphCard;

    @FXML
    private FittedText graphTitle;

    @FXML
    private StopList stops;

    @FXML
    private VBox body;

    @FXML
    private Scroller stopRoom;

    @FXML
    private Label cost;

    @FXML
    private Scroller panel;

    @FXML
    private VBox cards;

    /** A review of at least one move of the stored game with the given number. */
    public static <P extends Position<P, M>, M> Screen ofStored(
            Shell shell, DesktopGame<P, M> game, Game<P, M> reviewed, long id) {
        return new ReviewScreen<>(shell, game, game.newVerdictView(), game.model(), reviewed, OptionalLong.of(id));
    }

    /** A review of the game in play, which has a move. */
    public static <P extends Position<P, M>, M> Screen ofGameInPlay(
            Shell shell, DesktopGame<P, M> game, GameModel<P, M> inPlay) {
        return new ReviewScreen<>(
                shell, game, game.newVerdictView(), inPlay, inPlay.session().game(), OptionalLong.empty());
    }

    private ReviewScreen(
            Shell shell,
            DesktopGame<P, M> game,
            VerdictView<P, M, R> display,
            GameModel<P, M> source,
            Game<P, M> reviewed,
            OptionalLong id) {
        super(WindowActions.REVIEW.label(), "review.fxml");
        this.game = game;
        history = reviewed.history();
        model = new ReviewModel<>(source, display.coach(), reviewed, id, game::words);
        this.display = display;
        display.onPick(model::goTo);
        offerAsButton(new BoundAction(CANCEL, Feather.X, shell.navigator()::back));
        offer(
                new BoundAction(PREVIOUS_STOP, Feather.CHEVRON_LEFT, () -> model.leap(-1)).onlyWhen(model.canLeap(-1)),
                new BoundAction(NEXT_STOP, Feather.CHEVRON_RIGHT, () -> model.leap(1)).onlyWhen(model.canLeap(1)));
        Stream.of(
                        new BoundAction(
                                WindowActions.PREVIOUS.sharingKeys("previous-move"),
                                Feather.CHEVRON_LEFT,
                                () -> model.step(-1)),
                        new BoundAction(
                                WindowActions.NEXT.sharingKeys("next-move"),
                                Feather.CHEVRON_RIGHT,
                                () -> model.step(1)),
                        new BoundAction(
                                WindowActions.FIRST,
                                Feather.CHEVRONS_LEFT,
                                () -> model.goTo(
                                        model.stretch().shown().getValue().first())),
                        new BoundAction(
                                WindowActions.LAST,
                                Feather.CHEVRONS_RIGHT,
                                () -> model.goTo(
                                        model.stretch().shown().getValue().last())),
                        new BoundAction(
                                ALL_STOPS,
                                Feather.LIST,
                                () -> shell.sheet()
                                        .offer(ALL_STOPS.label(), Optional.empty(), StopList.options(model))))
                .forEach(action -> offer(action.onlyWhen(model.getReady())));
        offerInMenu(
                new BoundAction(TRY_AGAIN, Feather.REPEAT, () -> game.tryAgain(model.before()))
                        .named(Phrase.of("action.play-from-here"))
                        .onlyWhen(model.getReady()),
                new BoundAction(WindowActions.EXPLORE, Feather.SEARCH, () -> game.analyse(model.before()))
                        .onlyWhen(model.getReady()));
        offer(new BoundAction(
                        LEARN,
                        Feather.TARGET,
                        () -> source.learning()
                                .roundOf(
                                        model.moments(),
                                        model.seedOfMoments(),
                                        round -> shell.navigator()
                                                .open(new ExerciseScreen<>(shell.navigator(), game, round))))
                .onlyWhen(model.canLearn()));
        offer(new BoundAction(LEARN.sharingKeys("play-a-game"), Feather.PLAY, game::enter)
                .onlyWhen(model.hasNothingToLearn()));
        offerStretches(shell);
        display.actions().forEach(this::offer);
        offer(new BoundAction(EXPLAIN, Feather.HELP_CIRCLE, () -> shell.sheet().explain(EXPLAIN.label(), legend())));
        expose("model", model);
        expose("board", display.board());
        expose("detail", display.detail());
        expose("legend", Words.of(legend()));
        expose("painter", game.painter());
        setGame(game.model().definition());
    }

    @FXML
    private void initialize() {
        layout.setPanelShare(display.panelShare());
        cards.getChildren().addAll(1, display.cards());
        stopRoom.maxHeightProperty()
                .bind(body.heightProperty()
                        .map(height -> Math.max(
                                LIST_SHARE * height.doubleValue(), height.doubleValue() - ROOM_FOR_A_VERDICT)));
        model.report().subscribe(report -> report.ifPresent(this::showReport));
        model.stretch().shown().subscribe(this::drawChart);
        model.tone().subscribe(tone -> cost.getStyleClass().setAll("label", "chip", Tokens.of(tone)));
        model.number().subscribe(this::showPage);
    }

    @Override
    protected void shown() {
        model.start();
    }

    @Override
    protected void hidden() {
        model.cancel();
    }

    private Phrase legend() {
        return game.model().definition().phrase("review-figures");
    }

    private void offerStretches(Shell shell) {
        StretchModel stretch = model.stretch();
        ObservableValue<Boolean> none = new Live<>(false);
        ObservableValue<Boolean> charted =
                model.report().map(report -> report.flatMap(ReviewReport::graph).isPresent());
        offer(
                new BoundAction(
                                CHOOSE_STAGE,
                                Feather.CHEVRON_DOWN,
                                () -> shell.sheet()
                                        .offer(
                                                CHOOSE_STAGE.label(),
                                                Optional.empty(),
                                                stretch.choices().stream()
                                                        .map(choice -> new Sheet.Option(
                                                                "stage-" + choice.first(),
                                                                Words.of(
                                                                        "named",
                                                                        stretch.nameOf(choice),
                                                                        stretch.movesOf(choice)),
                                                                choice.equals(stretch.shown()
                                                                        .getValue()),
                                                                () -> stretch.show(choice)))
                                                        .toList()))
                        .onlyWhen(charted),
                new BoundAction(
                                ZOOM_IN,
                                Feather.ZOOM_IN,
                                () -> stretch.zoomIn(model.number().getValue()))
                        .onlyWhen(charted.flatMap(drawn -> drawn ? stretch.canZoomIn() : none)),
                new BoundAction(ZOOM_OUT, Feather.ZOOM_OUT, stretch::zoomOut)
                        .unless(stretch.shown().map(stretch::isWhole)),
                new BoundAction(
                                WindowActions.PREVIOUS_SPLIT,
                                Feather.SKIP_BACK,
                                () -> stretch.splitBeside(model.number().getValue(), -1)
                                        .ifPresent(model::goTo))
                        .onlyWhen(charted),
                new BoundAction(
                                WindowActions.NEXT_SPLIT,
                                Feather.SKIP_FORWARD,
                                () -> stretch.splitBeside(model.number().getValue(), 1)
                                        .ifPresent(model::goTo))
                        .onlyWhen(charted));
        expose("stretch", Live.following(stretch.shown().map(shown -> Words.of(stretch.nameOf(shown)))));
    }

    private void showReport(R report) {
        stops.show(report, model);
        graph = graph.or(report::graph);
        graphTitle.setText(Words.of(graph.map(Graph::title).orElse(Phrase.of("review.measuring"))));
        graphCard.setVisible(graph.isPresent() || report.isOutline());
        drawChart();
        showPage();
    }

    private void drawChart() {
        graph.ifPresent(drawn -> {
            ChanceChart made = new ChanceChart(
                    drawn,
                    model.stretch().shown().getValue(),
                    model.stretch().splits(),
                    model.report().getValue().orElseThrow().moments());
            made.onPick(model::goTo);
            made.mark(model.number().getValue());
            chart.ifPresent(graphCard.getChildren()::remove);
            graphCard.getChildren().add(made);
            chart = Optional.of(made);
        });
    }

    private void showPage() {
        int number = model.number().getValue();
        model.report()
                .getValue()
                .filter(report -> number >= ReviewReport.OVERVIEW)
                .ifPresent(report -> {
                    display.show(history, report, number);
                    chart.ifPresent(drawn -> drawn.mark(number));
                    panel.setVvalue(0);
                });
    }
}
