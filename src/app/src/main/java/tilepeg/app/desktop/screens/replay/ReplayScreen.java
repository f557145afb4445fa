package tilepeg.app.desktop.screens.replay;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.screens.BoardDisplay;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.session.Session;
import tilepeg.app.session.input.Action;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** The controller of a replay: a stored game on its own board, with a timeline. */
public final class ReplayScreen<P extends Position<P, M>, M> extends Screen {
    private static final Action PLAY = Action.of("play", "Space");
    private static final Action FIRST = Action.of("first-move", "Home");
    private static final Action LAST = Action.of("last-move", "End");
    private static final Action FASTER = Action.of("faster", "Up");
    private static final Action SLOWER = Action.of("slower", "Down");

    private final BoardDisplay<P, M> display;
    private final ReplayModel<P, M> model;

    @FXML
    private Slider timeline;

    public ReplayScreen(DesktopGame<P, M> game, History<P, M> history) {
        super(Phrase.of("replay.title"), "replay.fxml");
        display = game.newDisplay();
        model = new ReplayModel<>(game.model(), history, display.millisPerMove(), display::caption);
        display.board().follow(model.session());
        offer(
                new BoundAction(WindowActions.PREVIOUS, Feather.SKIP_BACK, () -> model.jumpTo(model.cursor() - 1)),
                new BoundAction(PLAY, Feather.PLAY, model::play).unless(model.playing()),
                new BoundAction(PLAY.sharingKeys("pause"), Feather.PAUSE, model::pause).onlyWhen(model.playing()),
                new BoundAction(WindowActions.NEXT, Feather.SKIP_FORWARD, () -> model.jumpTo(model.cursor() + 1)),
                new BoundAction(FIRST, Feather.CHEVRONS_LEFT, () -> model.jumpTo(0)),
                new BoundAction(LAST, Feather.CHEVRONS_RIGHT, () -> model.jumpTo(model.getLength())),
                new BoundAction(
                        FASTER, Feather.FAST_FORWARD, () -> model.getSpeed().step(1)),
                new BoundAction(SLOWER, Feather.REWIND, () -> model.getSpeed().step(-1)));
    }

    public ReplayModel<P, M> getModel() {
        return model;
    }

    public Node getBoard() {
        return display.node();
    }

    @FXML
    private void initialize() {
        timeline.valueProperty().subscribe((old, now) -> {
            if (Math.round(now.doubleValue()) != model.cursor()) {
                model.jumpTo((int) Math.round(now.doubleValue()));
            }
        });
        model.position().subscribe(position -> {
            if (!timeline.isValueChanging()) {
                timeline.setValue(position.moves());
            }
        });
    }

    @Override
    protected Optional<Session<?, ?>> session() {
        return Optional.of(model.session());
    }

    @Override
    protected void hidden() {
        model.pause();
    }
}
