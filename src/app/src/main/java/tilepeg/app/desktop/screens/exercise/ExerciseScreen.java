package tilepeg.app.desktop.screens.exercise;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.ActionSlot;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.games.ExerciseBoard;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.layout.BoardLayout;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.motion.Confetti;
import tilepeg.app.desktop.window.Navigator;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.SessionActions;
import tilepeg.app.learn.Round;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** The controller of a round of exercises, of any game and from any source. */
public final class ExerciseScreen<P extends Position<P, M>, M> extends Screen {
    private static final double SHARE_WITH_PANELS = 0.52;
    private static final Action NEXT = Action.of("next", "Enter", "Space");
    private static final Action SOLUTION = Action.of("solution", "Ctrl+S");
    private static final Action ANALYSE = WindowActions.EXPLORE.sharingKeys("analyse-it");
    private static final Action REPEAT = SessionActions.RESTART.sharingKeys("try-again");

    private static final Action WALK = WindowActions.HINT.sharingKeys("show-the-steps");

    private final DesktopGame<P, M> game;
    private final ExerciseModel<P, M> model;
    private final ExerciseBoard<M> board;
    private final ObservableValue<Boolean> asking;

    /** They share one button. */
    private final List<BoundAction> tools;

    @FXML
    private BoardLayout layout;

    @FXML
    private Confetti confetti;

    @FXML
    private VBox body;

    @FXML
    private Cells buttons;

    /** Back, and the end of the round, lead to the screen that the player came from. */
    public ExerciseScreen(Navigator navigator, DesktopGame<P, M> game, Round round) {
        super(
                round.source().kind() == Round.Kind.PUZZLES ? Phrase.of("puzzle.title") : WindowActions.LEARN.label(),
                "exercise.fxml");
        this.game = game;
        model = new ExerciseModel<>(game.model().learning(), round, game.sample(), game::words);
        board = game.newExerciseBoard(model.session());
        asking = model.isAt(ExerciseModel.Phase.ASKING);
        ObservableValue<Boolean> answered = model.isAt(ExerciseModel.Phase.ANSWERED);
        offer(
                guided(WindowActions.HINT, ExerciseBoard.Guide::ask, ExerciseModel.Phase.ASKING),
                new BoundAction(SOLUTION, Feather.EYE, model::showSolution).onlyWhen(asking),
                new BoundAction(ANALYSE, Feather.SEARCH, () -> game.analyse(model.start())).onlyWhen(answered),
                new BoundAction(NEXT, Feather.ARROW_RIGHT, model::next).onlyWhen(answered),
                new BoundAction(NEXT.sharingKeys("done"), Feather.CHECK, navigator::back).onlyWhen(model.getOver()),
                new BoundAction(REPEAT, Feather.REPEAT, model::repeat).onlyWhen(model.canRepeat()));
        tools = Stream.concat(
                        board.actions().stream(),
                        board.guide().stream()
                                .map(guide ->
                                        guided(WALK, ExerciseBoard.Guide::walkThrough, ExerciseModel.Phase.ANSWERED)))
                .toList();
        tools.forEach(this::offer);
        board.guide().ifPresent(guide -> guide.actions().forEach(this::offer));
        expose("model", model);
        setKeyNotes(board::keyNotes);
        expose("board", board.node());
        expose("painter", game.painter());
        setGame(game.model().definition());
    }

    /** Opens the unfinished round from a source, or a new one. */
    public static void open(Navigator navigator, DesktopGame<?, ?> game, Round.Source source) {
        game.model().learning().round(source, round -> navigator.open(new ExerciseScreen<>(navigator, game, round)));
    }

    @FXML
    private void initialize() {
        model.showWith(game.rewards(confetti, 0));
        model.marks().subscribe(board::mark);
        board.node().visibleProperty().bind(model.hasBoard());
        board.node().mouseTransparentProperty().bind(asking.map(open -> !open));
        board.node().addEventFilter(MouseEvent.MOUSE_PRESSED, event -> model.forgetRefusal());
        body.getChildren().addAll(board.panels());
        layout.setPanelShare(board.panels().isEmpty() ? 0 : SHARE_WITH_PANELS);
        board.guide().ifPresent(guide -> {
            guide.onHint().accept(model::countHint);
            guide.isOpen().subscribe(open -> Nodes.setState(layout, "hinting", open));
            // The hint stands in the place of the coach's words, and so makes way for new ones.
            model.getMessage().subscribe(guide.close());
            asking.subscribe(guide.close());
        });
        if (!tools.isEmpty()) {
            ActionSlot slot = new ActionSlot();
            tools.forEach(action -> slot.getChildren().add(new ActionButton(action)));
            Nodes.styled(buttons, "with-tool").getChildren().add(0, slot);
        }
    }

    private BoundAction guided(
            Action action, Function<ExerciseBoard.Guide, Runnable> effect, ExerciseModel.Phase phase) {
        ObservableValue<Boolean> closed =
                board.guide().map(guide -> guide.isOpen().map(open -> !open)).orElseGet(SimpleBooleanProperty::new);
        return new BoundAction(
                        action, Feather.ZAP, () -> board.guide().map(effect).ifPresent(Runnable::run))
                .onlyWhen(model.hasHintsAt(phase).flatMap(has -> closed.map(free -> has && free)));
    }

    @Override
    protected boolean press(Key key) {
        model.forgetRefusal();
        if (asking.getValue() && board.press(key)) {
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
