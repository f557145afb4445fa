package tilepeg.app.desktop.screens.replay;

import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.games.GameBoard;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.input.Action;
import tilepeg.app.session.Seeds;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** The controller of a replay: a stored game on its own board, with a timeline. */
public final class ReplayScreen<P extends Position<P, M>, M> extends Screen {

    private static final Action FASTER = Action.of("faster", "Up");
    private static final Action SLOWER = Action.of("slower", "Down");
    private static final Action PRACTISE = Action.of("practise-this-stage", "T");

    private final GameDefinition<P, M> definition;
    private final GameBoard<P, M> board;
    private final ReplayModel<P, M> model;

    @FXML
    private TimelineSlider timeline;

    public ReplayScreen(DesktopGame<P, M> game, History<P, M> history, BoundAction review) {
        super(Phrase.of("replay.title"), "replay.fxml");
        definition = game.model().definition();
        board = game.newBoard();
        board.node().setId("board");
        model = new ReplayModel<>(game.model(), history, game.millisPerMove(), game::caption);
        board.follower().follow(model.session());
        offer(
                new BoundAction(WindowActions.PREVIOUS, Feather.CHEVRON_LEFT, () -> model.jumpTo(model.cursor() - 1)),
                new BoundAction(WindowActions.PLAY_BACK, Feather.PLAY, model::play).unless(model.playing()),
                new BoundAction(WindowActions.PLAY_BACK.sharingKeys("pause"), Feather.PAUSE, model::pause)
                        .onlyWhen(model.playing()),
                new BoundAction(WindowActions.NEXT, Feather.CHEVRON_RIGHT, () -> model.jumpTo(model.cursor() + 1)),
                new BoundAction(WindowActions.FIRST, Feather.CHEVRONS_LEFT, () -> model.jumpTo(0)),
                new BoundAction(WindowActions.LAST, Feather.CHEVRONS_RIGHT, () -> model.jumpTo(model.getLength())),
                new BoundAction(
                        FASTER, Feather.FAST_FORWARD, () -> model.getSpeed().step(1)),
                new BoundAction(SLOWER, Feather.REWIND, () -> model.getSpeed().step(-1)));
        Consumer<P> practise = from -> game.tryAgain(
                History.from(definition.startFrom(from, Seeds.random().next())));
        Live<Boolean> hasSplits = new Live<>(!model.getSplits().isEmpty());
        Stream.of(
                        new BoundAction(WindowActions.PREVIOUS_SPLIT, Feather.SKIP_BACK, () -> model.leap(-1)),
                        new BoundAction(WindowActions.NEXT_SPLIT, Feather.SKIP_FORWARD, () -> model.leap(1)),
                        new BoundAction(PRACTISE, Feather.TARGET, () -> practise.accept(model.stage())))
                .forEach(action -> offer(action.onlyWhen(hasSplits)));
        offer(review);
        // In a game that goes on, that would be help.
        offerInMenu(new BoundAction(
                        WindowActions.PLAY_FROM_HERE,
                        Feather.PLAY,
                        () -> practise.accept(
                                model.session().game().history().beforeItsEnd().position()))
                .onlyWhen(new Live<>(hasSplits.get() && history.position().isOver())));
        expose("hasSplits", hasSplits);
        expose("painter", game.painter());
        expose("model", model);
        expose("board", board.node());
        setGame(definition);
        setSession(model.session());
    }

    @FXML
    private void initialize() {
        timeline.follow(model);
    }

    @Override
    protected void hidden() {
        model.pause();
    }
}
