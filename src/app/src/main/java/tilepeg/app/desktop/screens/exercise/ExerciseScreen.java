package tilepeg.app.desktop.screens.exercise;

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
    private static final Action NEXT = Action.of("next", "Enter", "Space");
    private static final Action SOLUTION = Action.of("solution", "Ctrl+S");
    private static final Action ANALYSE = WindowActions.EXPLORE.sharingKeys("analyse-it");
    private static final Action REPEAT = SessionActions.RESTART.sharingKeys("try-again");

    private final DesktopGame<P, M> game;
    private final ExerciseModel<P, M> model;
    private final ExerciseBoard<M> board;
    private final ObservableValue<Boolean> asking;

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
                new BoundAction(WindowActions.HINT, Feather.ZAP, model::hint).onlyWhen(model.canHint()),
                new BoundAction(SOLUTION, Feather.EYE, model::showSolution).onlyWhen(asking),
                new BoundAction(ANALYSE, Feather.SEARCH, () -> game.analyse(model.start())).onlyWhen(answered),
                new BoundAction(NEXT, Feather.ARROW_RIGHT, model::next).onlyWhen(answered),
                new BoundAction(NEXT.sharingKeys("done"), Feather.CHECK, navigator::back).onlyWhen(model.getOver()),
                new BoundAction(REPEAT, Feather.REPEAT, model::repeat).onlyWhen(model.canRepeat()));
        board.actions().forEach(this::offer);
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
        if (!board.actions().isEmpty()) {
            ActionSlot slot = new ActionSlot();
            board.actions().forEach(action -> slot.getChildren().add(new ActionButton(action)));
            Nodes.styled(buttons, "with-tool").getChildren().add(0, slot);
        }
    }

    @Override
    protected boolean press(Key key) {
        model.forgetRefusal();
        return asking.getValue() && board.press(key);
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
