package tilepeg.app.games.mastermind;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tilepeg.app.input.Key;
import tilepeg.app.input.SessionActions;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.session.Keymap;
import tilepeg.app.session.Session;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

/** Puts a player's guesses together, peg by peg or from a line, and sends them to a session. */
public final class GuessEntry {
    private final Session<Mastermind, Code> session;
    private final Keymap<Mastermind, Code> keymap;
    private final RowEditor row;

    /** The earlier row that was last copied; one past the last while none has been. */
    private int copiedRow;

    /** The session must have a game. The listener hears of each change to the row that is no event of the session. */
    public GuessEntry(Session<Mastermind, Code> session, Runnable rowChanged) {
        this.session = session;
        keymap = new Keymap<>(session).withEditor(this::edit);
        row = new RowEditor(reason -> session.send(new Command.Refuse<>(reason)), rowChanged);
        clearRow();
        session.listen(event -> {
            if (event instanceof Event.Started) {
                clearRow();
            } else if (event instanceof Event.Moved) {
                row.advance();
                copiedRow = session.position().moves();
            }
        });
    }

    public Keymap<Mastermind, Code> keymap() {
        return keymap;
    }

    public RowEditor row() {
        return row;
    }

    /** The first earlier row, counted from 0, whose feedback rules the filled row out. */
    public OptionalInt contradictedRow() {
        return row.draft().code().stream()
                .flatMapToInt(code -> Clue.rulingOut(code, session.position().clues()))
                .findFirst();
    }

    /** The first earlier row, counted from 0, that the filled row repeats. */
    public OptionalInt repeatedRow() {
        List<Clue> clues = session.position().clues();
        return IntStream.range(0, clues.size())
                .filter(index ->
                        row.draft().code().equals(Optional.of(clues.get(index).guess())))
                .findFirst();
    }

    /** Fills the row with an earlier guess, counted from zero, if there is such a guess. */
    public void copy(int index) {
        Mastermind now = session.position();
        if (index >= 0 && index < now.moves() && !now.isOver()) {
            copiedRow = index;
            row.fill(now.clues().get(index).guess());
        }
    }

    public void submit() {
        guess(row::code);
    }

    /** Takes a whole line: a guess, or one of the letters that restart, quit and answer. */
    public void typeLine(String line) {
        Key key = line.length() == 1 ? Key.typing(line.charAt(0)) : new Key("");
        if (session.question().isPresent() || SessionActions.RESTART.has(key) || SessionActions.QUIT.has(key)) {
            keymap.type(key, SessionActions.QUIT);
        } else {
            guess(() -> session.position().rules().parse(line));
        }
    }

    private boolean edit(Key key) {
        if (session.position().isOver()) {
            return false;
        }
        if (MastermindKeys.SUBMIT.has(key)) {
            submit();
        } else if (MastermindKeys.ROW_UP.has(key)) {
            copy(copiedRow - 1);
        } else if (MastermindKeys.ROW_DOWN.has(key)) {
            copy(copiedRow + 1);
        } else {
            return row.press(key);
        }
        return true;
    }

    private void guess(Supplier<Code> input) {
        try {
            if (session.position().isOver()) {
                throw new BadInputException(
                        "row.game-over", SessionActions.RESTART.key().name().toLowerCase(Locale.ROOT));
            }
            session.send(new Command.Play<>(input.get()));
        } catch (BadInputException cause) {
            row.refuse(cause);
        }
    }

    private void clearRow() {
        row.reset(session.position().rules());
        copiedRow = session.position().moves();
    }
}
