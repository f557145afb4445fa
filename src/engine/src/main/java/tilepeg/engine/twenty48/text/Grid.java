package tilepeg.engine.twenty48.text;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A block of cells, which may be a board. */
record Grid(List<Row> rows) {
    private static final int MOST_SHIFT = 9;

    /** Its cells, and the text that they were found in. */
    record Row(List<String> cells, String text) {
        Row keeping(IntPredicate column) {
            return new Row(
                    IntStream.range(0, cells.size())
                            .filter(column)
                            .mapToObj(cells::get)
                            .toList(),
                    text);
        }

        Row without(Pattern mark) {
            return keeping(column -> !mark.matcher(cells.get(column)).matches());
        }
    }

    /** One grid, unless each line has the same number of runs of the same length. */
    static List<Grid> sideBySide(List<Line> lines) {
        List<List<Row>> longest = lines.stream()
                .map(line -> line.longestRuns().stream()
                        .map(run -> new Row(run, line.text()))
                        .toList())
                .toList();
        return IntStream.range(0, longest.stream().mapToInt(List::size).min().orElse(0))
                .mapToObj(run -> Trimming.of(
                        new Grid(longest.stream().map(runs -> runs.get(run)).toList())))
                .toList();
    }

    /** All the cells one after another. They stay one row unless they make a square. */
    static Grid unparted(List<String> cells, String text) {
        Row all = new Row(cells, text);
        for (Row row : List.of(
                all,
                all.keeping(cell -> cell < cells.size() - 1 || !cells.get(cell).isEmpty())
                        .without(Pattern.compile("\\|")))) {
            int side = (int) Math.sqrt(row.cells.size());
            if (side * side == row.cells.size() && side * side >= Blocks.LEAST_UNPARTED) {
                return new Grid(IntStream.range(0, side)
                        .mapToObj(at -> row.keeping(cell -> cell / side == at))
                        .toList());
            }
        }
        return new Grid(List.of(all));
    }

    Stream<String> cells() {
        return rows.stream().flatMap(row -> row.cells.stream());
    }

    int size() {
        return (int) cells().count();
    }

    /** That of the most rows, and in a tie that of a square. */
    int width() {
        Map<Integer, Long> counts = rows.stream()
                .collect(Collectors.groupingBy(row -> row.cells.size(), TreeMap::new, Collectors.counting()));
        return counts.keySet().stream()
                .max(Comparator.<Integer, Long>comparing(counts::get)
                        .thenComparing(width -> width == rows.size())
                        .thenComparing(width -> width))
                .orElse(0);
    }

    boolean isEven() {
        return rows.stream().map(row -> row.cells.size()).distinct().count() == 1;
    }

    boolean isSquare() {
        return isEven() && width() == rows.size();
    }

    /**
     * What else it may be, if it is not square and nothing but a blank or an ornament stands along an edge: each square that
     * holds all the tiles.
     */
    List<Grid> squaresWithin() {
        int side = Math.min(rows.size(), width());
        int spare = Math.abs(rows.size() - width());
        return IntStream.rangeClosed(0, Math.min(spare, MOST_SHIFT))
                .mapToObj(shift -> rows.size() > side
                        ? new Grid(rows.subList(shift, shift + side))
                        : mapped(row -> row.keeping(column -> column >= shift && column < shift + side)))
                .filter(square -> spare > 0 && square.written() == written())
                .toList();
    }

    /** Whether a cell between two others is blank, so that a blank edge may well be part of the board. */
    boolean hasBlankCells() {
        return rows.stream()
                .anyMatch(row -> row.cells.size() > 2
                        && row.cells.subList(1, row.cells.size() - 1).contains(Line.BLANK));
    }

    private long written() {
        return cells().filter(cell -> !Trimming.mayBeOrnament(cell)).count();
    }

    Grid mapped(UnaryOperator<Row> change) {
        return new Grid(
                rows.stream().map(change).filter(row -> !row.cells.isEmpty()).toList());
    }
}
