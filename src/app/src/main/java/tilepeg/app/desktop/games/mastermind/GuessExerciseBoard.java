package tilepeg.app.desktop.games.mastermind;

import java.util.List;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.ExerciseBoard;
import tilepeg.app.desktop.games.mastermind.board.BoardState;
import tilepeg.app.desktop.games.mastermind.board.Palette;
import tilepeg.app.desktop.games.mastermind.board.PegBoard;
import tilepeg.app.desktop.games.mastermind.board.PegTable;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.games.mastermind.GuessEntry;
import tilepeg.app.games.mastermind.MastermindKeys;
import tilepeg.app.input.Key;
import tilepeg.app.input.KeyNote;
import tilepeg.app.session.Event;
import tilepeg.app.session.Session;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

/** The rows of a Mastermind exercise, one more for the player's answer, and their notes. */
final class GuessExerciseBoard implements ExerciseBoard<Code> {
    private static final int FEWEST_ROWS = 5;

    private final Session<Mastermind, Code> session;
    private final PegBoard board = new PegBoard();
    private final PegTable table = Nodes.styled(new PegTable(), "no-limit");
    private final GuessEntry entry;
    private final NotesModel notes;
    private final NotesCard notesCard;
    private Marks<Code> marks = Marks.plain(false);

    GuessExerciseBoard(Session<Mastermind, Code> session) {
        this.session = session;
        entry = new GuessEntry(session, this::refresh);
        notes = new NotesModel(session);
        notesCard = new NotesCard(notes, board.stateProperty());
        board.setRowButton(new ActionButton(
                new BoundAction(MastermindKeys.SUBMIT, Feather.CHECK, entry::submit), "icon", "row-button"));
        board.setOnEdit(event -> event.picked().applyTo(entry.row()));
        board.setOnRowPicked(event -> entry.copy(event.picked()));
        table.getChildren().add(board);
        table.getChildren().add(new Palette());
        session.listen(event -> {
            if (event instanceof Event.Started) {
                board.setRowsShown(Math.max(FEWEST_ROWS, session.position().moves() + 1));
            }
            refresh();
        });
    }

    @Override
    public Node node() {
        return table;
    }

    @Override
    public boolean press(Key key) {
        return notes.press(key) || entry.keymap().press(key);
    }

    @Override
    public List<KeyNote> keyNotes() {
        return MastermindKeys.FILLING;
    }

    @Override
    public void mark(Marks<Code> now) {
        marks = now;
        refresh();
    }

    @Override
    public List<Node> panels() {
        return List.of(notesCard);
    }

    @Override
    public List<BoundAction> actions() {
        return notesCard.actions();
    }

    private void refresh() {
        Mastermind now = session.position();
        BoardState state = BoardState.of(now).withNotes(notes.notes()).withLitRows(marks.lit());
        // No row opens beyond the answer's.
        board.setState(
                marks.open() && !now.isOver() ? state.withDraft(entry.row().draft()) : state);
    }
}
