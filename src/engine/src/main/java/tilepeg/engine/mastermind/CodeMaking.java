package tilepeg.engine.mastermind;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tilepeg.engine.game.Position;

/**
 * A position of the game turned round: the player has the code, and the coach breaks it.
 *
 * @param secret the code, unless the player keeps it in mind or has yet to choose
 */
public record CodeMaking(Rules rules, Optional<Code> secret, List<Clue> clues, int moves)
        implements Position<CodeMaking, CodeMaking.Step> {

    /** A move. */
    public sealed interface Step {}

    /** The first move: the player sets a code, or keeps one in mind. */
    public record Choose(Optional<Code> secret) implements Step {}

    /** Adds a row, or corrects an earlier one. */
    public record SetRow(int row, Clue clue) implements Step {}

    public static CodeMaking start(Rules rules) {
        return new CodeMaking(rules, Optional.empty(), List.of(), 0);
    }

    @Override
    public CodeMaking after(Step step) {
        if (step instanceof Choose choice) {
            return new CodeMaking(rules, choice.secret(), List.of(), moves + 1);
        }
        SetRow change = (SetRow) step;
        List<Clue> changed = new ArrayList<>(clues);
        if (change.row() < clues.size()) {
            changed.set(change.row(), change.clue());
        } else {
            changed.add(change.clue());
        }
        return new CodeMaking(rules, secret, List.copyOf(changed), moves + 1);
    }

    /** Whether the coach has no guess to make. A correction can still change that. */
    @Override
    public boolean isOver() {
        return isWon() || clues.size() >= rules.guesses();
    }

    /** Whether the coach has broken the code. */
    @Override
    public boolean isWon() {
        return clues.stream().anyMatch(Clue::isMatch);
    }
}
