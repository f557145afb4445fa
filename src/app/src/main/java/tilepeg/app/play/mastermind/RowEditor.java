package tilepeg.app.play.mastermind;

import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import tilepeg.app.play.Console;
import tilepeg.app.play.Key;
import tilepeg.app.play.Printable;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Rules;

/** Fills a row from keys and clicks, and remembers why the last of them was refused. */
public final class RowEditor {
    private final Runnable changed;
    private final Console console;
    private Rules rules = Rules.CLASSIC;
    private Draft draft = Draft.empty(rules.pegs());
    private @Nullable String refusal;

    /** Each refusal is also printed on the console. */
    public RowEditor(Console console, Runnable changed) {
        this.console = console;
        this.changed = changed;
    }

    public Draft draft() {
        return draft;
    }

    public Optional<String> refusal() {
        return Optional.ofNullable(refusal);
    }

    /** Empties the row without telling anyone: the caller has a larger change to report. */
    public void reset(Rules newRules) {
        rules = newRules;
        draft = Draft.empty(rules.pegs());
        refusal = null;
    }

    /** False if the key has nothing to do with a row. */
    public boolean press(Key key) {
        OptionalInt colour = key.name().length() == 1 ? Code.colourOf(key.name().charAt(0)) : OptionalInt.empty();
        Optional<Draft> edited = draft.edited(key);
        colour.ifPresent(this::place);
        edited.ifPresent(this::set);
        return colour.isPresent() || edited.isPresent();
    }

    /** Puts a peg in the chosen hole. */
    public void place(int colour) {
        try {
            rules.checkColour(colour);
            if (!draft.hasChosenHole()) {
                throw new BadInputException("the row is full: Enter submits it, and Backspace takes a peg out");
            }
            place(draft.chosen(), colour);
        } catch (BadInputException refused) {
            refuse(refused);
        }
    }

    public void place(int hole, int colour) {
        set(draft.with(hole, colour));
    }

    public void takeOut(int hole) {
        set(draft.without(hole));
    }

    public void fill(Code code) {
        set(Draft.of(code));
    }

    /**
     * The finished row.
     *
     * @throws BadInputException if a hole is empty, or the rules forbid the code
     */
    public Code code() {
        return rules.check(draft.code()
                .orElseThrow(
                        () -> new BadInputException("hole " + (draft.holes().indexOf(Draft.EMPTY) + 1)
                                + " is empty: a code has " + rules.pegs() + " pegs")));
    }

    public void refuse(BadInputException cause) {
        refusal = Printable.of(String.valueOf(cause.getMessage()));
        console.print("refused: " + refusal);
        changed.run();
    }

    private void set(Draft next) {
        draft = next;
        refusal = null;
        changed.run();
    }
}
