package tilepeg.engine.twenty48;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import tilepeg.engine.game.BadInputException;

/** Reads and writes a board as text, such as {@code "2 2 ./. . ./. 4 ."}. */
final class BoardText {
    /** Far beyond any game, yet small enough that a score cannot outgrow what JSON tools keep whole. */
    private static final long LARGEST_TILE = 1L << 40;

    private static final Pattern ROW_BREAK = Pattern.compile("/|\\R");
    private static final Pattern CELL_BREAK = Pattern.compile("[\\h,]+");
    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,18}");

    private BoardText() {}

    static Board parse(String text) {
        List<List<String>> rows = ROW_BREAK
                .splitAsStream(text)
                .map(row -> CELL_BREAK
                        .splitAsStream(row)
                        .filter(cell -> !cell.isEmpty())
                        .toList())
                .filter(row -> !row.isEmpty())
                .toList();
        int size = rows.size();
        if (size < Board.SMALLEST_SIZE || size > Board.LARGEST_SIZE) {
            throw new BadInputException("board.rows", Board.SMALLEST_SIZE, Board.LARGEST_SIZE, size);
        }
        byte[] exponents = new byte[size * size];
        for (int row = 0; row < size; row++) {
            List<String> cells = rows.get(row);
            if (cells.size() != size) {
                throw new BadInputException("board.cells", row + 1, cells.size(), size);
            }
            for (int column = 0; column < size; column++) {
                exponents[row * size + column] = exponent(cells.get(column), row);
            }
        }
        return new Board(size, exponents);
    }

    private static byte exponent(String cell, int row) {
        if (cell.equals(".") || cell.equals("0")) {
            return 0;
        }
        long value = NUMBER.matcher(cell).matches() ? Long.parseLong(cell) : 0;
        String quoted = BadInputException.excerpt(cell);
        if (value < 2 || Long.bitCount(value) != 1) {
            throw new BadInputException("board.no-tile", quoted, row + 1);
        }
        if (value > LARGEST_TILE) {
            throw new BadInputException("board.huge-tile", quoted, row + 1, LARGEST_TILE);
        }
        return (byte) Long.numberOfTrailingZeros(value);
    }

    static String format(Board board) {
        StringJoiner rows = new StringJoiner("/");
        for (int row = 0; row < board.size(); row++) {
            StringJoiner cells = new StringJoiner(" ");
            for (int column = 0; column < board.size(); column++) {
                long value = board.value(row, column);
                cells.add(value == 0 ? "." : Long.toString(value));
            }
            rows.add(cells.toString());
        }
        return rows.toString();
    }
}
