package tilepeg.app.desktop.screens.library;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.ActionSlot;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.games.GameBoard;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.motion.Pace;
import tilepeg.app.desktop.screens.replay.ReplayModel;
import tilepeg.app.desktop.screens.replay.TimelineSlider;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/** The chosen game, which replays beside the list. With no animation it shows the last position, and waits. */
final class Preview extends VBox {
    private static final int BRISK = 3;

    private final Map<DesktopGame<?, ?>, GameBoard<?, ?>> displays = new HashMap<>();
    private final ObjectProperty<Optional<ReplayModel<?, ?>>> replay = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Boolean> playing = replay.flatMap(
                    shown -> shown.map(ReplayModel::playing).orElse(null))
            .orElse(false);
    private final ObservableValue<Pace> pace;
    private final StackPane board = new StackPane();
    private final TimelineSlider timeline = new TimelineSlider();
    private final HBox controls = Nodes.styled(new HBox(timeline), "row");

    /** The game that is shown or on its way, or 0. */
    private long wanted;

    Preview(ObservableValue<Pace> pace) {
        this.pace = pace;
        getStyleClass().addAll("stack", "preview", "wide-only");
        Label progress = Nodes.label("", "strong");
        Label caption = Nodes.label("", "muted");
        progress.textProperty()
                .bind(replay.flatMap(
                        shown -> shown.map(ReplayModel::getProgress).orElse(null)));
        caption.textProperty()
                .bind(replay.flatMap(shown -> shown.map(ReplayModel::getCaption).orElse(null)));
        board.setMinSize(0, 0);
        board.setPrefSize(0, 0);
        setVgrow(board, Priority.ALWAYS);
        HBox.setHgrow(timeline, Priority.ALWAYS);
        getChildren().addAll(board, Nodes.styled(new HBox(progress, Nodes.spacer(), caption), "row"), controls);
        getChildren().forEach(part -> part.visibleProperty().bind(replay.map(Optional::isPresent)));
    }

    void addButtons(BoundAction play, BoundAction pause) {
        controls.getChildren().add(0, ActionSlot.of(new ActionButton(play, "icon"), new ActionButton(pause, "icon")));
    }

    ObservableValue<Boolean> playing() {
        return playing;
    }

    ObservableValue<Boolean> canPlay() {
        return Bindings.createBooleanBinding(() -> replay.get().isPresent() && !playing.getValue(), replay, playing);
    }

    void play() {
        replay.get().ifPresent(ReplayModel::play);
    }

    void pause() {
        replay.get().ifPresent(ReplayModel::pause);
    }

    <P extends Position<P, M>, M> void show(DesktopGame<P, M> game, long id) {
        if (wanted != id) {
            pause();
            wanted = id;
            game.model().peek(id, history -> {
                if (wanted == id) {
                    history.ifPresentOrElse(moves -> start(game, moves), this::clear);
                }
            });
        }
    }

    void clear() {
        pause();
        wanted = 0;
        replay.set(Optional.empty());
    }

    // Each display is filed under its own game, so the types agree.
    @SuppressWarnings("unchecked")
    private <P extends Position<P, M>, M> void start(DesktopGame<P, M> game, History<P, M> history) {
        pause();
        GameBoard<P, M> display = (GameBoard<P, M>) displays.computeIfAbsent(game, DesktopGame::newBoard);
        ReplayModel<P, M> model = new ReplayModel<>(game.model(), history, game.millisPerMove(), game::caption);
        if (pace.getValue() == Pace.NONE) {
            model.jumpTo(model.getLength());
        } else {
            model.getSpeed().choose(model.getLength() > 100 ? BRISK : 1);
            model.play();
        }
        display.follower().follow(model.session());
        board.getChildren().setAll(display.node());
        timeline.follow(model);
        replay.set(Optional.of(model));
    }
}
