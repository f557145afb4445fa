package tilepeg.app.desktop.games.mastermind.board;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.ClueSheet;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Draft;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Notes;
import tilepeg.engine.mastermind.Rules;

/**
 * Everything that a board shows.
 *
 * @param secret the code, once it is no longer covered
 * @param draft the row being filled, if the player is filling one
 * @param chosenRow an earlier row that is picked out, counted from 0, or {@link #NO_ROW}
 * @param clashes the rows that are marked as contradicting each other
 */
public record BoardState(
        Rules rules,
        List<Clue> clues,
        Optional<Code> secret,
        Optional<Draft> draft,
        int chosenRow,
        List<Integer> clashes,
        Spotlight spotlight,
        Notes notes) {
    public static final int NO_ROW = -1;
    public static final BoardState EMPTY = plain(Rules.CLASSIC, List.of(), Optional.empty());

    /** A position as a player sees it, with no row to fill. */
    public static BoardState of(Mastermind position) {
        Optional<Code> secret = position.isOver() ? Optional.of(position.secret()) : Optional.empty();
        return plain(position.rules(), position.clues(), secret);
    }

    /** Some rows from no game in particular, with room for one more and so many rows at least. */
    public static BoardState of(ClueSheet sheet, int fewestRows, Optional<Code> secret) {
        Rules rules = sheet.rules();
        int rows =
                Math.min(Rules.MOST_GUESSES, Math.max(fewestRows, sheet.clues().size() + 1));
        return plain(new Rules(rules.pegs(), rules.colours(), rows, rules.repeats()), sheet.clues(), secret);
    }

    public static BoardState plain(Rules rules, List<Clue> clues, Optional<Code> secret) {
        return new BoardState(rules, clues, secret, Optional.empty(), NO_ROW, List.of(), Spotlight.NONE, Notes.NONE);
    }

    /** The colours that the notes rule out for the chosen hole, or for every hole. */
    public List<Integer> ruledOut() {
        int hole =
                draft.filter(Draft::hasChosenHole).map(row -> row.chosen() + 1).orElse(Notes.HOW_MANY);
        return IntStream.rangeClosed(1, rules.colours())
                .filter(colour -> notes.at(new Notes.Spot(hole, colour)) == Notes.Mark.IMPOSSIBLE)
                .boxed()
                .toList();
    }

    public BoardState withDraft(Draft row) {
        return new BoardState(rules, clues, secret, Optional.of(row), chosenRow, clashes, spotlight, notes);
    }

    public BoardState withChosenRow(int row) {
        return new BoardState(rules, clues, secret, draft, row, clashes, spotlight, notes);
    }

    public BoardState withClashes(List<Integer> rows) {
        return new BoardState(rules, clues, secret, draft, chosenRow, rows, spotlight, notes);
    }

    public BoardState withSpotlight(Spotlight lit) {
        return new BoardState(rules, clues, secret, draft, chosenRow, clashes, lit, notes);
    }

    public BoardState withNotes(Notes jotted) {
        return new BoardState(rules, clues, secret, draft, chosenRow, clashes, spotlight, jotted);
    }
}
