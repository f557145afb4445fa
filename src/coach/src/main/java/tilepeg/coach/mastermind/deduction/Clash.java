package tilepeg.coach.mastermind.deduction;

import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.mastermind.Clue;

/** Finds the clues that cannot all be true. */
public final class Clash {
    private Clash() {}

    /** Rows, counted from 0, that no code fits together, with none to spare. The last clue is the first too many. */
    public static List<Integer> among(Codes codes, List<Clue> clues) {
        int last = clues.size() - 1;
        int[] fitLast = codes.fitting(codes.all(), clues.get(last));
        if (fitLast.length == 0) {
            return List.of(last);
        }
        for (int row = 0; row < last; row++) {
            if (codes.fitting(fitLast, clues.get(row)).length == 0) {
                return List.of(row, last);
            }
        }
        // Each round adds the row that first leaves no code. That row is needed, and those after it are not.
        SortedSet<Integer> rows = new TreeSet<>(Set.of(last));
        for (int[] fitRows = fitLast; fitRows.length > 0; ) {
            int row = -1;
            for (int[] left = fitRows; left.length > 0; ) {
                left = codes.fitting(left, clues.get(++row));
            }
            rows.add(row);
            fitRows = codes.fitting(fitRows, clues.get(row));
        }
        return List.copyOf(rows);
    }

    /** The refusal of some clues, which names the rows that clash. */
    public static BadInputException refusal(List<Integer> rows, List<Clue> clues) {
        return new BadInputException(
                rows.size() == 1 ? "clues.impossible" : "clues.clash",
                rows.stream().map(row -> row + 1).toList(),
                rows.stream().map(clues::get).toList());
    }
}
