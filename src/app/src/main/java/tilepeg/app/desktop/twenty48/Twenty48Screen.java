package tilepeg.app.desktop.twenty48;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.shell.Action;
import tilepeg.app.desktop.shell.ActionBar;
import tilepeg.app.desktop.shell.Banner;
import tilepeg.app.desktop.shell.Choice;
import tilepeg.app.desktop.shell.Figure;
import tilepeg.app.desktop.shell.Fxml;
import tilepeg.app.desktop.shell.Screen;
import tilepeg.app.desktop.shell.SetupPanel;
import tilepeg.app.desktop.shell.Shell;
import tilepeg.app.play.Key;
import tilepeg.app.play.Prompt;
import tilepeg.app.play.twenty48.Twenty48Play;
import tilepeg.app.play.twenty48.Twenty48Words;
import tilepeg.engine.twenty48.Board;

/** The controller of the 2048 screen. */
public final class Twenty48Screen implements Screen {
    private final Shell shell;
    private final Twenty48Play play;
    private final Twenty48Model model;
    private final Action restart = new Action("Restart", Feather.REFRESH_CW, "R", this::restart);
    private final Action newGame = new Action("New game", Feather.GRID, "Ctrl+N", this::chooseSize);
    private final Parent view;

    @FXML
    private Figure score;

    @FXML
    private Figure moves;

    @FXML
    private Figure largest;

    @FXML
    private StackPane boardArea;

    @FXML
    private Banner banner;

    @FXML
    private ActionBar actionBar;

    public Twenty48Screen(Shell shell, Twenty48Play play) {
        this.shell = shell;
        this.play = play;
        model = new Twenty48Model(play);
        view = Fxml.load(this, "twenty48.fxml", Parent.class);
        play.watch(model);
    }

    @FXML
    private void initialize() {
        score.valueProperty().bind(model.score());
        moves.valueProperty().bind(model.moves());
        largest.valueProperty().bind(model.largestTile());
        boardArea.getChildren().add(new BoardView(model.tiles(), shell.motion()));
        Swipe.listen(boardArea, direction -> play.move(Key.DRAG, direction));
        banner.bind(model.message());
        banner.offer(new Action("Play again", Feather.PLAY, "R", this::restart).onlyWhen(model.over()));
        List.of(restart, newGame, shell.quit()).forEach(actionBar::add);
    }

    @Override
    public String title() {
        return "2048";
    }

    @Override
    public Parent view() {
        return view;
    }

    @Override
    public List<Action> actions() {
        return List.of(restart, newGame);
    }

    @Override
    public boolean press(Key key) {
        return play.press(key);
    }

    @Override
    public void keyRan(Key key, Action action) {
        play.reportAction(key, action.word());
    }

    @Override
    public void keyPassed(Key key) {
        play.ignore(key);
    }

    @Override
    public Optional<Prompt> prompt() {
        return Optional.of(play.prompt());
    }

    private int size() {
        return play.position().board().size();
    }

    private void restart() {
        play.askRestart(Key.CLICK, size());
    }

    private void chooseSize() {
        List<Integer> sizes = IntStream.rangeClosed(Board.SMALLEST_SIZE, Board.LARGEST_SIZE)
                .boxed()
                .toList();
        Choice<Integer> size = new Choice<>("Board size", sizes, Twenty48Words::size, size());
        new SetupPanel().with("Board size", size).open(shell.sheet(), () -> play.askRestart(Key.CLICK, size.value()));
    }
}
