package tilepeg.app.desktop.mastermind;

import java.util.List;
import java.util.Optional;
import tilepeg.app.play.mastermind.Draft;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/**
 * Everything that a board shows.
 *
 * @param secret the code, once it is no longer covered
 * @param draft the row being filled, if the player is filling one
 */
record BoardState(Rules rules, List<Clue> clues, Optional<Code> secret, Optional<Draft> draft) {
    /** A position as a player sees it, with no row to fill. */
    static BoardState of(Mastermind position) {
        return new BoardState(
                position.rules(),
                position.clues(),
                position.isOver() ? Optional.of(position.secret()) : Optional.empty(),
                Optional.empty());
    }

    BoardState withDraft(Draft row) {
        return new BoardState(rules, clues, secret, Optional.of(row));
    }
}
