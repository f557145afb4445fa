package tilepeg.app.desktop.twenty48;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.review.ReviewScreen;
import tilepeg.app.desktop.shell.Action;
import tilepeg.app.desktop.shell.ActionBar;
import tilepeg.app.desktop.shell.Banner;
import tilepeg.app.desktop.shell.Choice;
import tilepeg.app.desktop.shell.Figure;
import tilepeg.app.desktop.shell.Fxml;
import tilepeg.app.desktop.shell.GameScreen;
import tilepeg.app.desktop.shell.Keys;
import tilepeg.app.desktop.shell.Lazy;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.desktop.shell.SetupPanel;
import tilepeg.app.desktop.shell.Shell;
import tilepeg.app.play.Key;
import tilepeg.app.play.twenty48.Twenty48Play;
import tilepeg.app.storage.twenty48.Twenty48Kind;
import tilepeg.engine.twenty48.Board;

/** The controller of the 2048 screen. */
final class Twenty48Screen extends GameScreen {
    private final Shell shell;
    private final Twenty48Play play;
    private final Twenty48Model model;
    private final Action restart = new Action("Restart", Feather.REFRESH_CW, "R", this::restart);
    private final Action newGame = new Action("New game", Feather.GRID, "Ctrl+N", this::chooseSize);
    private final Action undo;
    private final Action redo;
    private final Action hint;
    private final Action review;
    private final Action autoplay;
    private final Action stop;
    private final Action speed;
    private final List<Action> actions = new ArrayList<>();
    private final Parent view;

    @FXML
    private Figure score;

    @FXML
    private Figure best;

    @FXML
    private Figure moves;

    @FXML
    private Figure largest;

    @FXML
    private StackPane boardArea;

    @FXML
    private StackPane bannerArea;

    @FXML
    private Banner banner;

    @FXML
    private ActionBar actionBar;

    Twenty48Screen(Shell shell, Twenty48Game game) {
        super(game.play());
        this.shell = shell;
        play = game.play();
        model = new Twenty48Model(play);
        undo = new Action("Undo", Feather.CORNER_UP_LEFT, "Ctrl+Z", () -> play.undo(Key.CLICK))
                .onlyWhen(model.canUndo());
        redo = new Action("Redo", Feather.CORNER_UP_RIGHT, "Ctrl+Y", () -> play.redo(Key.CLICK))
                .onlyWhen(model.canRedo());
        Coaching coaching = model.coaching();
        BooleanProperty auto = coaching.autoplay();
        hint = new Action("Hint", Feather.ZAP, Keys.HINT, coaching::askHint)
                .onlyWhen(model.over().not());
        review = ReviewScreen.ofGameInPlay(shell, game).onlyWhen(model.over().and(model.canUndo()));
        autoplay = new Action("Auto", Feather.FAST_FORWARD, "Ctrl+P", () -> auto.set(true))
                .onlyWhen(model.over().or(auto).not());
        stop = new Action("Stop", Feather.SQUARE, "Ctrl+P", () -> auto.set(false)).onlyWhen(auto);
        speed = new Action("Speed", Feather.CHEVRONS_RIGHT, "Ctrl+F", coaching::nextSpeed).onlyWhen(auto);
        actions.addAll(List.of(undo, redo, hint, review, autoplay, stop, speed));
        actions.addAll(Action.toggling(coaching.keptOn(), "Keep hints on", "Turn hints off", Feather.EYE, "Ctrl+K"));
        Action help = howToPlay(
                shell,
                "Slide all the tiles with the arrows, W A S D or a drag. Two equal tiles that meet merge into their sum, which is added to your score.",
                "Each move brings a new tile: a 2, or one time in five a 4. The game ends when nothing can move.",
                "Reach 2048 to win, then play on. It helps to keep the largest tile in a corner.");
        actions.addAll(List.of(restart, newGame, help));
        view = Fxml.load(this, "twenty48.fxml", Parent.class);
        play.watch(model);
    }

    @FXML
    private void initialize() {
        score.valueProperty().bind(model.score());
        best.valueProperty().bind(model.best());
        Nodes.follow(model.bestCaption(), best::setCaption);
        moves.valueProperty().bind(model.moves());
        largest.valueProperty().bind(model.largestTile());
        BoardView board = new BoardView(model.tiles(), shell.motion());
        boardArea.getChildren().add(board);
        Nodes.follow(model.coaching().arrow(), best -> board.point(best, Optional.empty()));
        Lazy<HintPanel> panel = new Lazy<>(HintPanel::new);
        Nodes.follow(model.coaching().hint(), shown -> {
            shown.ifPresent(found -> panel.get().show(found));
            banner.setVisible(shown.isEmpty());
            bannerArea.getChildren().setAll(shown.isEmpty() ? List.of(banner) : List.of(banner, panel.get()));
        });
        Swipe.listen(boardArea, direction -> play.move(Key.DRAG, direction));
        // A sheet disables what it covers, and move keys could then not stop autoplay.
        boardArea
                .disabledProperty()
                .addListener((observed, old, covered) -> model.coaching().setAway(covered));
        banner.bind(model.message());
        banner.offer(new Action("Play again", Feather.PLAY, "R", this::restart).onlyWhen(model.over()));
        banner.offer(speed);
        actionBar.add(undo);
        actionBar.add(redo);
        actionBar.addEither(hint, review);
        actionBar.addEither(autoplay, stop);
        actionBar.add(restart);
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
        return actions;
    }

    /** Every plain key that is not a move, R or Q does nothing here. */
    @Override
    public boolean leavesOnEsc() {
        return false;
    }

    @Override
    public void shown() {
        super.shown();
        model.readRecords();
        model.coaching().setAway(false);
    }

    @Override
    public void hidden() {
        model.coaching().setAway(true);
    }

    private void restart() {
        play.restart(Key.CLICK);
    }

    private void chooseSize() {
        Choice<Integer> size = Choice.ofRange(
                "Board size",
                Board.SMALLEST_SIZE,
                Board.LARGEST_SIZE,
                Twenty48Kind::variant,
                play.position().board().size());
        new SetupPanel().with(size).open(shell.sheet(), () -> play.restart(Key.CLICK, size.value()));
    }

    @Override
    public List<KeyNote> keyNotes() {
        return List.of(new KeyNote("Arrows, W A S D", "Slide the tiles"));
    }
}
