package tilepeg.engine.twenty48.text;

import java.text.Normalizer;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tilepeg.engine.game.BadInputException;

/** Reads the powers of two on a board from text, row by row, with 0 for an empty cell. docs/reference.md has the forms. */
public final class BoardReader {
    /** Far beyond any game, yet small enough that a score cannot outgrow what JSON tools keep whole. */
    public static final int LARGEST_EXPONENT = 40;

    private static final long LARGEST_TILE = 1L << LARGEST_EXPONENT;

    private static final int LONGEST_TEXT = 16 * 1024;
    private static final int PACKED_SIDE = 4;
    private static final Pattern PACKED =
            Pattern.compile("(?i)[\"']?(0x)?((?:\\p{XDigit}{4}(?:[/_']|\\R)?){4})(?:u?l{1,2})?[\"']?");
    private static final Pattern EMPTY =
            Pattern.compile("(?i)|[-_.*x\\u00B7\\u2010-\\u2015\\u2212]{1,2}|0+(?:\\.0*)?|null|none|nil");
    private static final Pattern TILE = Pattern.compile("(?i)(\\d{1,18})(?:\\.0*|(k))?");

    private final int fewestRows;
    private final int mostRows;

    public BoardReader(int fewestRows, int mostRows) {
        this.fewestRows = fewestRows;
        this.mostRows = mostRows;
    }

    /** @throws BadInputException if the text is no square board, or could be two */
    public byte[] read(String written) {
        if (written.length() > LONGEST_TEXT) {
            throw new BadInputException("board.long", LONGEST_TEXT);
        }
        String text = Normalizer.normalize(written, Normalizer.Form.NFKC).replaceAll("\\p{Cf}", "");
        Matcher packed = PACKED.matcher(text.strip());
        if (packed.matches()) {
            return unpacked(packed.group(2).replaceAll("\\P{XDigit}", ""), packed.group(1) != null);
        }
        List<List<String>> rows = square(Grid.of(text));
        byte[] exponents = new byte[rows.size() * rows.size()];
        for (int cell = 0; cell < exponents.length; cell++) {
            exponents[cell] = exponent(rows.get(cell / rows.size()).get(cell % rows.size()), cell / rows.size());
        }
        return exponents;
    }

    /** A digit for each cell. If each is a tile as well as a power, only 0x says which is meant. */
    private static byte[] unpacked(String digits, boolean surelyPowers) {
        byte[] exponents = new byte[digits.length()];
        IntStream.range(0, exponents.length)
                .forEach(cell -> exponents[cell] = (byte) Character.digit(digits.charAt(cell), 16));
        if (!surelyPowers && digits.matches("[0248]*[248][0248]*")) {
            throw new BadInputException(
                    "board.tiles-or-powers",
                    written(
                            PACKED_SIDE,
                            PACKED_SIDE,
                            (row, column) -> String.valueOf(digits.charAt(PACKED_SIDE * row + column))),
                    written(
                            PACKED_SIDE,
                            PACKED_SIDE,
                            (row, column) -> String.valueOf((1 << exponents[PACKED_SIDE * row + column]) & ~1)));
        }
        return exponents;
    }

    /** Leaves out the blank rows or columns that were copied along with the board. */
    private List<List<String>> square(List<List<String>> grid) {
        int height = grid.size();
        if (height == 1 && grid.get(0).size() > mostRows) {
            throw new BadInputException("board.cell-count", grid.get(0).size());
        }
        boolean even = grid.stream().map(List::size).distinct().count() == 1;
        // Where cells are blank, a blank edge may as well belong to a larger board that lacks a row.
        boolean spelledOut = grid.stream()
                .noneMatch(
                        row -> row.size() > 2 && row.subList(1, row.size() - 1).contains(""));
        List<List<String>> rows = even || !spelledOut
                ? grid
                : grid.stream()
                        .map(row -> row.size() > height && Grid.isBlank(row.subList(height, row.size()))
                                ? row.subList(0, height)
                                : row)
                        .toList();
        List<List<List<String>>> readings = even && spelledOut ? windows(rows) : List.of();
        if (readings.size() > 1) {
            throw new BadInputException("board.two-readings", written(readings.get(0)), written(readings.get(1)));
        }
        List<List<String>> square = readings.isEmpty() ? rows : readings.get(0);
        if (square.size() < fewestRows || square.size() > mostRows) {
            throw new BadInputException("board.rows", fewestRows, mostRows, square.size());
        }
        for (int row = 0; row < square.size(); row++) {
            if (square.get(row).size() != square.size()) {
                throw new BadInputException(
                        "board.cells", row + 1, square.get(row).size(), square.size());
            }
        }
        return square;
    }

    /** Each largest square that holds all that is written. */
    private List<List<List<String>>> windows(List<List<String>> rows) {
        int width = rows.get(0).size();
        int side = Math.min(rows.size(), width);
        if (side < fewestRows || side > mostRows) {
            return List.of();
        }
        return IntStream.rangeClosed(0, Math.min(mostRows, Math.abs(rows.size() - width)))
                .mapToObj(shift -> width > side
                        ? rows.stream()
                                .map(row -> row.subList(shift, shift + side))
                                .toList()
                        : rows.subList(shift, shift + side))
                .filter(window -> words(window) == words(rows))
                .distinct()
                .toList();
    }

    private static long words(List<List<String>> rows) {
        return rows.stream()
                .flatMap(List::stream)
                .filter(cell -> !cell.isEmpty())
                .count();
    }

    private static String written(List<List<String>> rows) {
        return written(
                rows.size(),
                rows.size(),
                (row, column) -> BadInputException.excerpt(rows.get(row).get(column)));
    }

    /** Rows split by slashes, and cells by spaces, with a dot for an empty one. */
    public static String written(int rows, int columns, BiFunction<Integer, Integer, String> cells) {
        return IntStream.range(0, rows)
                .mapToObj(row -> IntStream.range(0, columns)
                        .mapToObj(column -> cells.apply(row, column))
                        .map(cell -> cell.isEmpty() || cell.equals("0") ? "." : cell)
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("/"));
    }

    /** Reads only what {@link #written} makes. */
    public static byte[] readPlain(String text, int rows, int columns) {
        String[] cells = text.strip().split("[/\\s]+", rows * columns + 1);
        if (cells.length != rows * columns) {
            throw new BadInputException("board.not-that-size", rows, columns);
        }
        byte[] exponents = new byte[cells.length];
        for (int index = 0; index < cells.length; index++) {
            exponents[index] = exponent(cells[index], index / columns);
        }
        return exponents;
    }

    private static byte exponent(String cell, int row) {
        if (EMPTY.matcher(cell).matches()) {
            return 0;
        }
        Matcher tile = TILE.matcher(cell);
        long number = tile.matches() ? Long.parseLong(tile.group(1)) : 0;
        int exponent =
                Long.bitCount(number) != 1 ? 0 : Long.numberOfTrailingZeros(number) + (tile.group(2) == null ? 0 : 10);
        String quoted = BadInputException.excerpt(cell);
        if (exponent == 0) {
            throw new BadInputException("board.no-tile", quoted, row + 1);
        }
        if (exponent > Long.numberOfTrailingZeros(LARGEST_TILE)) {
            throw new BadInputException("board.huge-tile", quoted, row + 1, LARGEST_TILE);
        }
        return (byte) exponent;
    }
}
