package tilepeg.app.desktop.library;

import java.util.List;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.binding.BooleanExpression;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.shell.Action;
import tilepeg.app.desktop.shell.ActionBar;
import tilepeg.app.desktop.shell.Choice;
import tilepeg.app.desktop.shell.DesktopGame;
import tilepeg.app.desktop.shell.Exhibit;
import tilepeg.app.desktop.shell.Fxml;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.desktop.shell.Playhead;
import tilepeg.app.desktop.shell.Screen;
import tilepeg.app.play.Words;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/** The controller of a replay: a stored game on its own board, with a timeline. */
final class ReplayScreen<P extends Position<P, M>, M> implements Screen {
    private static final List<Integer> SPEEDS = List.of(1, 3, 10);

    private final DesktopGame<P, M> game;
    private final Exhibit<P, M> exhibit;
    private final Playhead<P, M> playhead;
    private final Timeline player;
    private final Choice<Integer> speed = new Choice<>("Speed", SPEEDS, times -> times + "×", 1);
    private final List<Action> actions;
    private final Parent view;

    @FXML
    private StackPane boardArea;

    @FXML
    private Label progress;

    @FXML
    private Label caption;

    @FXML
    private Slider timeline;

    @FXML
    private VBox column;

    @FXML
    private ActionBar actionBar;

    ReplayScreen(DesktopGame<P, M> game, History<P, M> history) {
        this.game = game;
        exhibit = game.newExhibit();
        playhead = new Playhead<>(history, exhibit);
        player = new Timeline(new KeyFrame(javafx.util.Duration.millis(exhibit.millisPerMove()), event -> advance()));
        player.setCycleCount(Animation.INDEFINITE);
        BooleanExpression playing = player.statusProperty().isEqualTo(Animation.Status.RUNNING);
        actions = List.of(
                new Action("Previous", Feather.SKIP_BACK, "Left", () -> jump(playhead.cursor() - 1)),
                new Action("Play", Feather.PLAY, "Space", this::play).onlyWhen(playing.not()),
                new Action("Pause", Feather.PAUSE, "Space", player::stop).onlyWhen(playing),
                new Action("Next", Feather.SKIP_FORWARD, "Right", () -> jump(playhead.cursor() + 1)),
                new Action("First move", Feather.CHEVRONS_LEFT, "Home", () -> jump(0)),
                new Action("Last move", Feather.CHEVRONS_RIGHT, "End", () -> jump(playhead.length())),
                new Action("Faster", Feather.FAST_FORWARD, "Up", () -> speed.step(1)),
                new Action("Slower", Feather.REWIND, "Down", () -> speed.step(-1)));
        view = Fxml.load(this, "replay.fxml", Parent.class);
    }

    @FXML
    private void initialize() {
        boardArea.getChildren().add(exhibit.node());
        timeline.setMax(playhead.length());
        timeline.valueProperty().addListener((observed, old, now) -> {
            if (Math.round(now.doubleValue()) != playhead.cursor()) {
                jump((int) Math.round(now.doubleValue()));
            }
        });
        Nodes.follow(playhead.cursorProperty(), cursor -> {
            if (!timeline.isValueChanging()) {
                timeline.setValue(cursor.intValue());
            }
            progress.setText(Words.capital(game.moveName()) + " " + cursor + " of " + playhead.length());
            caption.setText(exhibit.caption(playhead.position()));
        });
        Nodes.follow(speed.valueProperty(), times -> player.setRate(times));
        speed.setFocusTraversable(false);
        column.getChildren().add(column.getChildren().indexOf(actionBar), speed);
        actionBar.add(actions.get(0));
        actionBar.addEither(actions.get(1), actions.get(2));
        actionBar.add(actions.get(3));
    }

    @Override
    public String title() {
        return "Replay";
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
    public void hidden() {
        player.stop();
    }

    private void play() {
        if (playhead.cursor() == playhead.length()) {
            playhead.seek(0);
        }
        player.play();
    }

    private void advance() {
        playhead.seek(playhead.cursor() + 1);
        if (playhead.cursor() == playhead.length()) {
            player.stop();
        }
    }

    private void jump(int move) {
        player.stop();
        playhead.seek(move);
    }
}
