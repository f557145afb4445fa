package tilepeg.app.desktop.mastermind;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.shell.Action;
import tilepeg.app.desktop.shell.ActionBar;
import tilepeg.app.desktop.shell.Banner;
import tilepeg.app.desktop.shell.Choice;
import tilepeg.app.desktop.shell.Figure;
import tilepeg.app.desktop.shell.Fxml;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.desktop.shell.Screen;
import tilepeg.app.desktop.shell.Shell;
import tilepeg.app.play.Key;
import tilepeg.app.play.mastermind.CodeMaker;
import tilepeg.app.play.mastermind.MastermindMentor;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Rules;

/** The controller of the Make a code screen. */
final class MakerScreen implements Screen, PegBoard.Clicks {
    private final Shell shell;
    private final MakerModel model;
    private final Action submit;
    private final List<Action> actions;
    private final Parent view;

    @FXML
    private TableLayout table;

    @FXML
    private Figure remaining;

    @FXML
    private HBox answer;

    @FXML
    private Banner banner;

    @FXML
    private ActionBar actionBar;

    MakerScreen(Shell shell, MastermindMentor mentor, Rules rules) {
        this.shell = shell;
        model = new MakerModel(mentor, shell.motion(), rules);
        submit = new Action("Submit", Feather.CHECK, "Enter", () -> maker().submit())
                .onlyWhen(model.isIn(CodeMaker.Phase.CHOOSING).or(model.isIn(CodeMaker.Phase.ANSWERING)));
        actions = List.of(
                submit,
                new Action("Restart", Feather.REFRESH_CW, "R", () -> model.restart(maker().rules())),
                new Action(
                        "New game",
                        Feather.SLIDERS,
                        "Ctrl+N",
                        () -> RulesPanel.open(shell.sheet(), maker().rules(), model::restart)));
        view = Fxml.load(this, "maker.fxml", Parent.class);
    }

    @FXML
    private void initialize() {
        remaining.valueProperty().bind(model.remaining());
        PegBoard board = new PegBoard(shell.motion(), this);
        board.setRowButton(RowButton.of(submit));
        Palette palette = new Palette(() -> maker().row(), board::openHoles);
        table.getChildren().addAll(1, List.of(board, palette, KeyNotes.panel(keyNotes())));
        Nodes.follow(model.board(), board::show);
        Nodes.follow(model.board().map(BoardState::rules), rules -> {
            palette.offer(rules.colours());
            offerAnswers(rules.pegs());
        });
        answer.disableProperty().bind(model.isIn(CodeMaker.Phase.ANSWERING).not());
        banner.bind(model.message());
        actions.forEach(actionBar::add);
    }

    private void offerAnswers(int pegs) {
        answer.getChildren()
                .setAll(
                        count("Black pegs (B)", pegs, Feedback::black, this::setBlack),
                        count("White pegs (W)", pegs, Feedback::white, this::setWhite));
    }

    private Node count(String name, int pegs, Function<Feedback, Integer> part, IntConsumer set) {
        Choice<Integer> choice = Choice.ofRange(name, 0, pegs, String::valueOf, 0);
        choice.setFocusTraversable(false);
        choice.follow(model.answer().map(part), set::accept);
        Node field = choice.captioned();
        HBox.setHgrow(field, Priority.ALWAYS);
        return field;
    }

    @Override
    public String title() {
        return "Make a code";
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
    public boolean press(Key key) {
        Feedback now = maker().answer();
        switch (key.name()) {
            case "B" -> setBlack((now.black() + 1) % (maker().rules().pegs() + 1));
            case "W" -> setWhite((now.white() + 1) % (maker().rules().pegs() - now.black() + 1));
            case "Up" -> maker().choose(maker().chosenRow() - 1);
            case "Down" -> maker().choose(maker().chosenRow() + 1);
            default -> {
                return maker().isAtNewRow() && maker().row().press(key);
            }
        }
        return true;
    }

    @Override
    public void shown() {
        model.refresh();
    }

    @Override
    public void hidden() {
        model.stop();
    }

    @Override
    public void hole(int hole) {
        maker().row().takeOut(hole);
    }

    @Override
    public void earlierRow(int row) {
        maker().choose(row);
    }

    private void setBlack(int black) {
        maker().setAnswer(black, maker().answer().white());
    }

    private void setWhite(int white) {
        maker().setAnswer(maker().answer().black(), white);
    }

    private CodeMaker maker() {
        return model.maker();
    }

    @Override
    public List<KeyNote> keyNotes() {
        return KeyNotes.MAKE;
    }
}
