package tilepeg.coach.mastermind;

import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import tilepeg.engine.mastermind.Clue;

/** Finds the clues that cannot all be true. */
final class Clash {
    private Clash() {}

    /** Rows, counted from 0, that no code fits together, with none to spare. The last clue is the first too many. */
    static List<Integer> among(Codes codes, List<Clue> clues) {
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

    static String inWords(List<Integer> rows, List<Clue> clues) {
        List<String> numbers =
                rows.stream().map(row -> Integer.toString(row + 1)).toList();
        List<String> texts = rows.stream().map(row -> clues.get(row).toString()).toList();
        return (rows.size() == 1 ? "row " + numbers.get(0) + " cannot be true" : "rows " + listed(numbers) + " clash")
                + ": no code gives " + listed(texts);
    }

    private static String listed(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
