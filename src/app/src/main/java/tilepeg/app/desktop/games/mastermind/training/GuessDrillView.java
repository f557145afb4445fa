package tilepeg.app.desktop.games.mastermind.training;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.games.mastermind.board.BoardState;
import tilepeg.app.desktop.games.mastermind.board.Palette;
import tilepeg.app.desktop.games.mastermind.board.PegBoard;
import tilepeg.app.desktop.games.mastermind.board.PegTable;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.screens.DrillView;
import tilepeg.app.games.mastermind.MastermindKeys;
import tilepeg.app.games.mastermind.RowEditor;
import tilepeg.app.games.mastermind.analysis.ClueSheet;
import tilepeg.app.session.input.Key;
import tilepeg.app.session.input.KeyNote;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Rules;

/** Some rows, and one more for the player's answer. */
public final class GuessDrillView implements DrillView {
    private static final int FEWEST_ROWS = 5;

    private final PegBoard board = new PegBoard();
    private final PegTable table = new PegTable();
    private final ObjectProperty<Optional<Phrase>> refusal = new SimpleObjectProperty<>(Optional.empty());
    private final RowEditor row = new RowEditor(reason -> {}, this::refresh);
    private ClueSheet sheet = new ClueSheet(Rules.CLASSIC, List.of());
    private Consumer<String> answered = guess -> {};
    private Optional<Code> secret = Optional.empty();
    private List<Integer> lit = List.of();
    private boolean open;

    public GuessDrillView() {
        board.setRowButton(new ActionButton(
                new BoundAction(MastermindKeys.SUBMIT, Feather.CHECK, this::submit), "icon", "row-button"));
        board.setOnEdit(event -> {
            if (open) {
                event.picked().applyTo(row);
            }
        });
        table.getStyleClass().add("no-limit");
        table.getChildren().add(board);
        table.getChildren().add(new Palette());
    }

    @Override
    public Node node() {
        return table;
    }

    @Override
    public void ask(String position, Consumer<String> listener) {
        sheet = ClueSheet.read(position);
        answered = listener;
        secret = Optional.empty();
        lit = List.of();
        open = true;
        row.reset(sheet.rules());
        refresh();
    }

    @Override
    public ObservableValue<Optional<Phrase>> refusal() {
        return refusal;
    }

    /** The words give the better guess. */
    @Override
    public void reveal(String answer, String best) {
        open = false;
    }

    @Override
    public boolean press(Key key) {
        if (open && MastermindKeys.SUBMIT.has(key)) {
            submit();
            return true;
        }
        return open && row.press(key);
    }

    @Override
    public List<KeyNote> keyNotes() {
        return MastermindKeys.FILLING;
    }

    /** What the rows are lit for takes the place of a refusal. */
    void light(List<Integer> rows) {
        lit = rows;
        row.forgetRefusal();
    }

    void uncover(Code code) {
        open = false;
        secret = Optional.of(code);
        light(List.of());
    }

    private void submit() {
        try {
            if (open) {
                Code code = row.code();
                row.forgetRefusal();
                answered.accept(code.toString());
            }
        } catch (BadInputException cause) {
            row.refuse(cause);
        }
    }

    private void refresh() {
        refusal.set(row.refusal());
        board.setState(
                BoardState.of(sheet, FEWEST_ROWS, secret).withDraft(row.draft()).withLitRows(lit));
    }
}
