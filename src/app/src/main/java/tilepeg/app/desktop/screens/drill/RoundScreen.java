package tilepeg.app.desktop.screens.drill;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.motion.Confetti;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.screens.DrillView;
import tilepeg.app.desktop.screens.TrainingModel;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.session.SessionActions;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.input.Action;
import tilepeg.app.session.input.Key;
import tilepeg.app.session.input.KeyNote;
import tilepeg.engine.game.Phrase;

/** The controller of a round of drills. */
public final class RoundScreen extends Screen {
    private static final Action NEXT = Action.of("next", "Enter", "Space");
    private static final Action RETRY = SessionActions.RESTART.sharingKeys("try-again");

    private final DesktopGame<?, ?> game;
    private final RoundModel model;
    private final DrillView board;
    private final ObservableValue<Message> message;

    @FXML
    private Confetti confetti;

    private RoundScreen(DesktopGame<?, ?> game, Phrase title, List<TrainingModel.Task> tasks) {
        super(title, "round.fxml");
        this.game = game;
        model = new RoundModel(game.model().training(), tasks, game.model().phrase("drill-question"), game::words);
        board = game.newDrillView();
        message = board.refusalOr(model.message());
        offer(
                new BoundAction(NEXT, Feather.ARROW_RIGHT, model::next).onlyWhen(model.judged()),
                new BoundAction(
                                NEXT.sharingKeys("done"),
                                Feather.CHECK,
                                game.window().navigator()::back)
                        .onlyWhen(model.overProperty()),
                new BoundAction(RETRY, Feather.REPEAT, model::retry).onlyWhen(model.canRetry()));
    }

    /** Back, and the end of the round, lead to the screen in view. */
    public static void open(DesktopGame<?, ?> game, Phrase title, List<TrainingModel.Task> tasks) {
        game.window().navigator().open(new RoundScreen(game, title, tasks));
    }

    public static void openOn(DesktopGame<?, ?> game, String theme) {
        game.model().training().round(theme, tasks -> open(game, WindowActions.TRAIN.label(), tasks));
    }

    public RoundModel getModel() {
        return model;
    }

    public Message getMessage() {
        return message.getValue();
    }

    public ObservableValue<Message> messageProperty() {
        return message;
    }

    public Node getBoard() {
        return board.node();
    }

    public Function<String, Node> getPainter() {
        return game::paint;
    }

    @Override
    public List<KeyNote> getKeyNotes() {
        return board.keyNotes();
    }

    @FXML
    private void initialize() {
        model.showWith(game.rewards(confetti, 0));
        model.shown()
                .subscribe(shown -> shown.ifPresent(now -> {
                    if (now.answer().isEmpty()) {
                        board.ask(now.drill().position(), model::answer);
                    }
                    now.best().ifPresent(best -> board.reveal(now.answer().orElseThrow(), best));
                }));
    }

    @Override
    protected boolean press(Key key) {
        return model.shown().getValue().filter(now -> now.answer().isEmpty()).isPresent() && board.press(key);
    }

    @Override
    protected Optional<GameDefinition<?, ?>> game() {
        return Optional.of(game.model().definition());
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
