package tilepeg.app.games.mastermind;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tilepeg.app.input.Key;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Draft;
import tilepeg.engine.mastermind.Rules;

/** Fills a row from keys and clicks. It tells of what it refuses, and remembers why until the next edit. */
public final class RowEditor {
    private final Consumer<Phrase> refused;
    private final Runnable changed;
    private Rules rules = Rules.CLASSIC;
    private Draft draft = Draft.empty(rules.pegs());
    private @Nullable Phrase refusal;

    public RowEditor(Consumer<Phrase> refused, Runnable changed) {
        this.refused = refused;
        this.changed = changed;
    }

    public Draft draft() {
        return draft;
    }

    public Optional<Phrase> refusal() {
        return Optional.ofNullable(refusal);
    }

    /** Puts a peg in the chosen hole. */
    public void place(int colour) {
        try {
            rules.checkColour(colour);
            if (!draft.hasChosenHole()) {
                throw new BadInputException(
                        "row.full", MastermindKeys.SUBMIT.keyName(), MastermindKeys.TAKE_OUT.keyName());
            }
            place(draft.chosen(), colour);
        } catch (BadInputException cause) {
            refuse(cause);
        }
    }

    public void place(int hole, int colour) {
        set(draft.with(hole, colour));
    }

    public void takeOut(int hole) {
        set(draft.without(hole));
    }

    /** Chooses a hole. Its peg comes out if it was chosen already. */
    public void pick(int hole) {
        set(draft.chosen() == hole ? draft.without(hole) : draft.choosing(hole - draft.chosen()));
    }

    public void move(int from, int to) {
        set(draft.swapping(from, to));
    }

    public void hold(int hole) {
        set(draft.holding(hole));
    }

    public void fill(Code code) {
        set(Draft.of(code));
    }

    public void forgetRefusal() {
        set(draft);
    }

    public void refuse(BadInputException cause) {
        refusal = cause.reason();
        refused.accept(cause.reason());
        changed.run();
    }

    /** Empties the row without telling anyone: the caller has a larger change to report. */
    public void reset(Rules newRules) {
        rules = newRules;
        draft = Draft.empty(rules.pegs());
        refusal = null;
    }

    /** The same, but for the pegs that are held. */
    void advance() {
        draft = draft.next();
        refusal = null;
    }

    /** False if the key has nothing to do with a row. */
    public boolean press(Key key) {
        if (MastermindKeys.PLACE.has(key)) {
            place(Code.colourOf(key.name().charAt(0)).orElseThrow());
        } else if (MastermindKeys.TAKE_OUT.has(key)) {
            set(draft.withoutLast());
        } else if (MastermindKeys.CLEAR_HOLE.has(key)) {
            set(draft.withoutChosen());
        } else if (MastermindKeys.HOLE_LEFT.has(key)) {
            set(draft.choosing(-1));
        } else if (MastermindKeys.HOLE_RIGHT.has(key)) {
            set(draft.choosing(1));
        } else {
            return false;
        }
        return true;
    }

    /**
     * The finished row.
     *
     * @throws BadInputException if a hole is empty, or the rules forbid the code
     */
    public Code code() {
        return rules.check(draft.code()
                .orElseThrow(
                        () -> new BadInputException("row.gap", draft.holes().indexOf(Draft.EMPTY) + 1, rules.pegs())));
    }

    private void set(Draft next) {
        draft = next;
        refusal = null;
        changed.run();
    }
}
