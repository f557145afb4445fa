package tilepeg.app.desktop.screens.exercise;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.charts.RatingView;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.ActionSlot;
import tilepeg.app.desktop.controls.FigureRow;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.games.ExerciseBoard;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.layout.BoardLayout;
import tilepeg.app.desktop.motion.Confetti;
import tilepeg.app.desktop.window.Navigator;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.SessionActions;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Round;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** The controller of a round of exercises, of any game and from any source. */
public final class ExerciseScreen<P extends Position<P, M>, M> extends Screen {
    private static final double SHARE_WITH_PANELS = 0.52;
    private static final Action NEXT = Action.of("next", "Enter", "Space");
    private static final Action SOLUTION = Action.of("solution", "Ctrl+S");
    private static final Action ANALYSE = WindowActions.EXPLORE.sharingKeys("analyse-it");
    private static final Action REPEAT = SessionActions.RESTART.sharingKeys("try-again");

    private static final Action START_OVER = SessionActions.RESTART.sharingKeys("start-over");
    private static final Action LEAVE = Action.of("leave", "Esc");
    private static final Action WALK = WindowActions.HINT.sharingKeys("show-the-steps");

    private final DesktopGame<P, M> game;
    private final ExerciseModel<P, M> model;
    private final ExerciseBoard<M> board;
    private final ObservableValue<Boolean> asking;

    /** Keys that came while the exercise was being made, or the last move judged. */
    private final Queue<Key> early = new ArrayDeque<>();

    /** They share one button. */
    private final List<BoundAction> tools;

    @FXML
    private BoardLayout layout;

    @FXML
    private Confetti confetti;

    @FXML
    private VBox body;

    @FXML
    private VBox aside;

    @FXML
    private HBox pictures;

    @FXML
    private ActionSlot toolSlot;

    /** Back, and the end of the round, lead to the screen that the player came from. */
    public ExerciseScreen(Navigator navigator, DesktopGame<P, M> game, Round round) {
        super(title(game, round.source()), "exercise.fxml");
        this.game = game;
        model = new ExerciseModel<>(game.model().learning(), round, game.sample(), game::words);
        board = game.newExerciseBoard(model.session());
        asking = model.isAt(ExerciseModel.Phase.ASKING);
        ObservableValue<Boolean> answered = model.isAt(ExerciseModel.Phase.ANSWERED);
        offer(
                guided(WindowActions.HINT, ExerciseBoard.Guide::ask, ExerciseModel.Phase.ASKING),
                new BoundAction(SOLUTION, Feather.EYE, model::showSolution)
                        .onlyWhen(asking.map(open -> open && !model.getRound().is(Round.Kind.RUSH))),
                new BoundAction(ANALYSE, Feather.SEARCH, () -> game.analyse(model.start()))
                        .onlyWhen(answered.map(done -> done && !model.getRound().is(Round.Kind.RUSH))),
                (model.getRound().is(Round.Kind.DAILY)
                                ? new BoundAction(NEXT, Feather.CHECK, navigator::back).named(Phrase.of("action.done"))
                                : new BoundAction(NEXT, Feather.ARROW_RIGHT, model::next))
                        .onlyWhen(answered));
        BoundAction walk = guided(WALK, ExerciseBoard.Guide::walkThrough, ExerciseModel.Phase.ANSWERED);
        board.guide().ifPresentOrElse(guide -> offer(walk), () -> offerAsButton(walk.onlyWhen(new Live<>(false))));
        offerEndings(navigator);
        // A board's own tool keeps the button, unless the game on it has been lost.
        tools = Stream.of(
                        board.actions().stream(),
                        Stream.of(new BoundAction(START_OVER, Feather.ROTATE_CCW, model::startOver)
                                .onlyWhen(model.canStartOver()
                                        .map(can -> can
                                                && (board.actions().isEmpty()
                                                        || model.session()
                                                                .position()
                                                                .isOver())))))
                .flatMap(actions -> actions)
                .toList();
        tools.forEach(this::offer);
        board.guide().ifPresent(guide -> guide.actions().forEach(this::offer));
        expose("model", model);
        setKeyNotes(board::keyNotes);
        expose("board", board.node());
        expose("isChapter", model.getRound().is(Round.Kind.CHAPTER));
        expose("painter", game.painter());
        setGame(game.model().definition());
    }

    /** Opens the unfinished round from a source, or a new one. */
    public static void open(Navigator navigator, DesktopGame<?, ?> game, Round.Source source) {
        game.model().learning().round(source, round -> navigator.open(new ExerciseScreen<>(navigator, game, round)));
    }

    /** After a chapter comes the next, if there is one. */
    private void offerEndings(Navigator navigator) {
        Optional<Round.Source> following = model.getRound()
                .chapter()
                .flatMap(game.model().coach().course()::after)
                .map(Round.Source::of);
        ObservableValue<Boolean> goesOn = model.getOver().map(over -> over && following.isPresent());
        Runnable goOn = () -> game.model()
                .learning()
                .round(following.orElseThrow(), next -> navigator.replace(new ExerciseScreen<>(navigator, game, next)));
        offer(
                new BoundAction(NEXT.sharingKeys("done"), Feather.CHECK, navigator::back)
                        .onlyWhen(model.getOver().map(over -> over && following.isEmpty())),
                new BoundAction(NEXT.sharingKeys("next-chapter"), Feather.ARROW_RIGHT, goOn).onlyWhen(goesOn),
                new BoundAction(REPEAT, Feather.REPEAT, model::repeat).onlyWhen(model.canRepeat()),
                new BoundAction(LEAVE, Feather.CHECK, navigator::back)
                        .named(Phrase.of("action.done"))
                        .onlyWhen(goesOn));
    }

    @FXML
    private void initialize() {
        model.showWith(game.rewards(confetti, 0));
        model.marks().subscribe(board::mark);
        board.node().visibleProperty().bind(model.hasBoard());
        board.node().mouseTransparentProperty().bind(model.phase().map(now -> now != ExerciseModel.Phase.ASKING));
        board.node()
                .addEventFilter(
                        MouseEvent.MOUSE_PRESSED, event -> model.getComment().forgetRefusal());
        board.palette().ifPresent(palette -> {
            palette.disableProperty().bind(asking.map(open -> !open));
            palette.visibleProperty().bind(model.getOver().map(over -> !over));
            BoardLayout.setPart(palette, BoardLayout.Part.PALETTE);
            layout.getChildren().add(layout.getChildren().indexOf(body) + 1, palette);
        });
        body.getChildren().addAll(board.panels());
        layout.setPanelShare(board.panels().isEmpty() ? 0 : SHARE_WITH_PANELS);
        board.guide().ifPresent(guide -> {
            guide.onHint().accept(model::countHint);
            guide.isOpen().subscribe(open -> Nodes.setState(layout, "hinting", open));
            // The hint stands in the place of the coach's words, and so makes way for new ones.
            model.getComment().getMessage().subscribe(guide.close());
            asking.subscribe(guide.close());
        });
        tools.forEach(action -> toolSlot.getChildren().add(new ActionButton(action)));
        toolSlot.getChildren().add(new ActionButton(offered(NEXT.id()), "primary"));
        model.phase().subscribe(this::pressEarlyKey);
        Nodes.setState(layout, "spacious", board.panels().isEmpty());
        if (board.panels().isEmpty()) {
            fillAside();
        }
    }

    /** Where the board has no panels of its own, there is room for the coach's pictures and the round's figures. */
    private void fillAside() {

        RoundModel<P, M> round = model.getRound();
        List<Node> figures = round.is(Round.Kind.PUZZLES)
                ? List.of(new RatingView(round.getRating()))
                : round.is(Round.Kind.RUSH) ? List.of(new FigureRow(round.getRush())) : List.of();
        figures.forEach(node -> {
            VBox room = Nodes.styled(new VBox(node), "wide-only");
            VBox.setVgrow(node, Priority.ALWAYS);
            VBox.setVgrow(room, Priority.SOMETIMES);
            aside.getChildren().add(0, room);
        });
        model.pictures().subscribe(shown -> {
            pictures.getChildren().setAll(shown.stream().map(this::picture).toList());
            Nodes.setState(aside, "filled", !shown.isEmpty() || !figures.isEmpty());
            VBox.setVgrow(pictures, shown.isEmpty() && !figures.isEmpty() ? Priority.NEVER : Priority.ALWAYS);
        });
    }

    private Node picture(Exercise.Picture<P> picture) {
        FittedText caption = Nodes.styled(new FittedText(), "aside-caption", picture.isGood() ? "good" : "bad");
        caption.setCentred(true);
        caption.setText(Words.of(picture.caption()));
        StackPane frame = Nodes.styled(new StackPane(game.picture(picture.position(), picture.lit())), "aside-board");
        return Nodes.styled(new VBox(frame, caption), "aside-picture");
    }

    /** The keys that came early go on only while the moves before them were plainly right. */
    private void pressEarlyKey(ExerciseModel.Phase phase) {
        if (phase == ExerciseModel.Phase.ASKING
                && model.getComment().getMessage().get().tone() != Message.Tone.BAD) {
            Platform.runLater(() -> {
                while (!early.isEmpty() && model.phase().getValue() == ExerciseModel.Phase.ASKING) {
                    board.press(early.remove());
                }
            });
        } else if (phase != ExerciseModel.Phase.JUDGING && phase != ExerciseModel.Phase.MAKING) {
            early.clear();
        }
    }

    private static Phrase title(DesktopGame<?, ?> game, Round.Source source) {
        return game.model()
                .coach()
                .course()
                .chapter(source.topic())
                .map(Chapter::title)
                .orElseGet(() -> Tokens.phrase("round", source.kind()));
    }

    private BoundAction guided(
            Action action, Function<ExerciseBoard.Guide, Runnable> effect, ExerciseModel.Phase phase) {
        ObservableValue<Boolean> closed = board.guide()
                .map(guide -> guide.isOpen().map(open -> !open))
                .orElseGet(() -> new SimpleBooleanProperty(true));
        return new BoundAction(
                        action,
                        Feather.ZAP,
                        () -> board.guide().map(effect).orElse(model::hint).run())
                .onlyWhen(model.hasHintsAt(phase).flatMap(has -> closed.map(free -> has && free)));
    }

    @Override
    protected boolean press(Key key) {
        model.getComment().forgetRefusal();
        boolean isJudging = model.phase().getValue() == ExerciseModel.Phase.JUDGING;
        boolean isMaking = model.phase().getValue() == ExerciseModel.Phase.MAKING;
        if ((isJudging || isMaking) && board.waits(key)
                || !early.isEmpty() && (board.waits(key) || key.equals(Key.ENTER))) {
            return early.add(key);
        }
        if (asking.getValue() && !isJudging && !START_OVER.has(key) && board.press(key)) {
            return true;
        }
        if (model.phase().getValue() == ExerciseModel.Phase.ANSWERED && board.waits(key)) {
            // A move too many must not take the focus, and so Enter, away from Next.
            return true;
        }
        Optional<ExerciseBoard.Guide> closing = board.guide()
                .filter(guide -> key.equals(Key.ESC) && guide.isOpen().getValue());
        closing.ifPresent(guide -> guide.close().run());
        return closing.isPresent();
    }

    @Override
    protected void shown() {
        model.setAway(false);
    }

    @Override
    protected void hidden() {
        model.setAway(true);
    }
}
