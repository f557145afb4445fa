package tilepeg.app.desktop.games.mastermind;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.ExerciseBoard;
import tilepeg.app.desktop.games.mastermind.board.BoardState;
import tilepeg.app.desktop.games.mastermind.board.Palette;
import tilepeg.app.desktop.games.mastermind.board.PegBoard;
import tilepeg.app.desktop.games.mastermind.board.Spotlight;
import tilepeg.app.desktop.games.mastermind.hints.StepsCard;
import tilepeg.app.desktop.games.mastermind.hints.StepsModel;
import tilepeg.app.desktop.games.mastermind.notes.NotesCard;
import tilepeg.app.desktop.games.mastermind.notes.NotesModel;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.games.mastermind.GuessEntry;
import tilepeg.app.games.mastermind.MastermindKeys;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.input.Key;
import tilepeg.app.input.KeyNote;
import tilepeg.app.session.Event;
import tilepeg.app.session.Session;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.ClueSheet;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Notes;
import tilepeg.engine.mastermind.Rules;

/** The rows of a Mastermind exercise, one more for the player's answer, their notes and their hints. */
final class GuessExerciseBoard implements ExerciseBoard<Code> {
    private static final int FEWEST_ROWS = 4;

    private final Session<Mastermind, Code> session;
    private final PegBoard board = Nodes.styled(new PegBoard(), "no-limit");
    private final Node paletteRow;
    private final GuessEntry entry;
    private final NotesModel own;
    private final NotesModel notes;
    private final NotesCard notesCard;
    private final StepsModel steps;
    private final StepsCard stepsCard;
    private final Live<List<Integer>> ruledOut = new Live<>(List.of());
    private Marks<Code> marks = Marks.plain(false);

    /** The rows as they stood when the player was last to move. */
    private ClueSheet sheet = new ClueSheet(Rules.CLASSIC, List.of());

    /** A walk through the steps starts from empty notes, which stand in for the player's. */
    private Optional<Notes> walked = Optional.empty();

    GuessExerciseBoard(Session<Mastermind, Code> session, MastermindTutor tutor, Threads threads) {
        this.session = session;
        entry = new GuessEntry(session, this::refresh);
        own = NotesModel.of(session);
        notes = new NotesModel(() -> sheet.rules(), () -> walked.orElseGet(own::get), this::keep);
        steps = new StepsModel(tutor, threads, () -> sheet, notes, this::refresh);
        notesCard = new NotesCard(notes, board.stateProperty(), NotesCard.NOTES);
        stepsCard = new StepsCard(steps, board.stateProperty());

        board.setOnEdit(event -> event.picked().applyTo(entry.row()));
        board.setOnRowPicked(event -> entry.copy(event.picked()));
        Palette palette = new Palette(board, ruledOut);
        palette.setOnCrossOut(event -> notes.set(notes.get().crossing(event.picked())));
        HBox.setHgrow(palette, Priority.ALWAYS);
        BoundAction guess =
                new BoundAction(MastermindKeys.SUBMIT, Feather.CHECK, entry::submit).named(Phrase.of("action.guess"));
        paletteRow = Nodes.styled(new HBox(palette, new ActionButton(guess, "primary", "word")), "palette-row");
        session.listen(this::follow);
    }

    @Override
    public Node node() {
        return board;
    }

    @Override
    public Optional<Node> palette() {
        return Optional.of(paletteRow);
    }

    @Override
    public boolean press(Key key) {
        return notes.press(key) || entry.keymap().press(key);
    }

    /** Not Enter alone, which may have been meant for the last exercise. */
    @Override
    public boolean waits(Key key) {
        return MastermindKeys.PLACE.has(key);
    }

    @Override
    public List<KeyNote> keyNotes() {
        return MastermindKeys.FILLING;
    }

    @Override
    public void mark(Marks<Code> now) {
        marks = now;
        if (now.open() && sheet.clues().size() != session.position().moves()) {
            takeRows();
        }
        refresh();
    }

    @Override
    public List<Node> panels() {
        return List.of(stepsCard, notesCard);
    }

    @Override
    public List<BoundAction> actions() {
        return notesCard.actions();
    }

    @Override
    public Optional<Guide> guide() {
        return Optional.of(new Guide(
                steps::ask, this::walkThrough, steps::close, steps.isOpen(), stepsCard.actions(), steps::onHelp));
    }

    private void walkThrough() {
        walked = Optional.of(Notes.NONE);
        steps.walk();
    }

    private void keep(Notes changed) {
        if (walked.isPresent()) {
            walked = Optional.of(changed);
            refresh();
        } else {
            own.set(changed);
        }
    }

    private void follow(Event<Mastermind, Code> event) {
        if (event instanceof Event.Started) {
            takeRows();
        } else if (event instanceof Event.Moved) {
            board.setRowsShown(Math.max(FEWEST_ROWS, session.position().moves()));
        }
        if (event instanceof Event.Started || event instanceof Event.Moved) {
            notes.open().set(false);
        }
        refresh();
    }

    private void takeRows() {
        sheet = new ClueSheet(session.position().rules(), session.position().clues());
        walked = Optional.empty();
        board.setRowsShown(Math.max(FEWEST_ROWS, session.position().moves() + 1));
        steps.clear();
    }

    private void refresh() {
        Mastermind now = session.position();
        BoardState state = BoardState.of(now)
                .withNotes(notes.get())
                .withSpotlight(steps.isOpen().getValue() ? steps.spotlight() : Spotlight.on(marks.lit()));
        // No row opens beyond the answer's.
        board.setState(
                marks.open() && !now.isOver() ? state.withDraft(entry.row().draft()) : state);
        ruledOut.set(board.getState().ruledOut());
    }
}
