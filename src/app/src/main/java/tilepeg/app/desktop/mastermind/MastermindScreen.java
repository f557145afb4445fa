package tilepeg.app.desktop.mastermind;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.review.ReviewScreen;
import tilepeg.app.desktop.shell.Action;
import tilepeg.app.desktop.shell.ActionBar;
import tilepeg.app.desktop.shell.Banner;
import tilepeg.app.desktop.shell.Figure;
import tilepeg.app.desktop.shell.Fxml;
import tilepeg.app.desktop.shell.GameScreen;
import tilepeg.app.desktop.shell.Keys;
import tilepeg.app.desktop.shell.Lazy;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.desktop.shell.Screen;
import tilepeg.app.desktop.shell.Shell;
import tilepeg.app.play.Key;
import tilepeg.app.play.mastermind.MastermindPlay;

/** The controller of the Mastermind screen. */
final class MastermindScreen extends GameScreen implements PegBoard.Clicks {
    private final Shell shell;
    private final MastermindPlay play;
    private final MastermindModel model;
    private final Action restart = new Action("Restart", Feather.REFRESH_CW, "R", this::restart);
    private final Action newGame = new Action("New game", Feather.SLIDERS, "Ctrl+N", this::chooseRules);
    private final Action hint;
    private final Action bestGuess;
    private final Action review;
    private final Action makeCode;
    private final List<Action> actions = new ArrayList<>();
    private final Parent view;

    @FXML
    private TableLayout table;

    @FXML
    private Figure won;

    @FXML
    private Figure lost;

    @FXML
    private Banner banner;

    @FXML
    private ActionBar actionBar;

    MastermindScreen(Shell shell, MastermindGame game) {
        super(game.play());
        this.shell = shell;
        play = game.play();
        BooleanProperty checksRows = shell.preferences().toggle("mastermind-check-rows");
        model = new MastermindModel(play, checksRows);
        hint = new Action("Hint", Feather.ZAP, Keys.HINT, model::askHint)
                .onlyWhen(model.over().or(model.hinted()).not());
        bestGuess = new Action("Guess", Feather.ZAP, Keys.HINT, model::askHint).onlyWhen(model.hinted());
        review = ReviewScreen.ofGameInPlay(shell, game).onlyWhen(model.over());
        Lazy<Screen> maker = new Lazy<>(
                () -> new MakerScreen(shell, play.reviewer(), play.position().rules()));
        makeCode = new Action("Make a code", Feather.LOCK, "Ctrl+U", () -> shell.open(maker.get()));
        actions.addAll(List.of(hint, bestGuess, review, restart, newGame, makeCode));
        actions.addAll(Action.toggling(
                checksRows, "Mark impossible rows", "Stop marking rows", Feather.ALERT_CIRCLE, "Ctrl+K"));
        Action help = howToPlay(
                shell,
                "Find the code under the cover before your guesses run out.",
                "Each guess gets a black peg for every right colour in the right place, and a white one for every further right colour in a wrong place. They do not say which places.",
                "Click, drag or type the pegs, then press Enter. Backspace takes a peg out, Left and Right choose a hole, and Up or a click copies an earlier row.");
        actions.add(help);
        view = Fxml.load(this, "mastermind.fxml", Parent.class);
        play.watch(model);
    }

    @FXML
    private void initialize() {
        won.valueProperty().bind(model.won());
        lost.valueProperty().bind(model.lost());
        PegBoard board = new PegBoard(shell.motion(), this);
        board.setRowButton(RowButton.of(new Action("Submit", Feather.CHECK, "Enter", play::submit)));
        Palette palette = new Palette(play::row, board::openHoles);
        Nodes.follow(model.ruledOut(), palette::fade);
        table.getChildren().addAll(1, List.of(board, palette, KeyNotes.panel(keyNotes())));
        Nodes.follow(model.board(), state -> {
            board.show(state);
            palette.offer(state.rules().colours());
        });
        banner.bind(model.message());
        banner.offer(new Action("Play again", Feather.PLAY, "R", this::restart).onlyWhen(model.over()));
        actionBar.addEither(hint, bestGuess, review);
        List.of(makeCode, restart).forEach(actionBar::add);
    }

    @Override
    public String title() {
        return "Mastermind";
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
    public void shown() {
        super.shown();
        model.readRecords();
        model.touched();
    }

    @Override
    public void hidden() {
        model.dropHint();
    }

    @Override
    public void hole(int hole) {
        play.row().takeOut(hole);
    }

    @Override
    public void earlierRow(int row) {
        play.copy(row);
    }

    private void restart() {
        play.restart(Key.CLICK);
    }

    private void chooseRules() {
        RulesPanel.open(shell.sheet(), play.position().rules(), rules -> play.restart(Key.CLICK, rules));
    }

    @Override
    public List<KeyNote> keyNotes() {
        return KeyNotes.PLAY;
    }
}
