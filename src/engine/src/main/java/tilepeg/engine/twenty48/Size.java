package tilepeg.engine.twenty48;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tilepeg.engine.game.BadInputException;

/** A board's rows and columns. */
public record Size(int rows, int columns) {
    public static final int SHORTEST_SIDE = 2;
    public static final int LONGEST_SIDE = 8;

    public static final Size CLASSIC = new Size(4, 4);

    private static final Pattern WRITTEN = Pattern.compile("(\\d{1,9})(?:\\h*[xX\\u00D7*]\\h*(\\d{1,9}))?");

    public Size {
        for (int side : new int[] {rows, columns}) {
            if (side < SHORTEST_SIDE || side > LONGEST_SIDE) {
                throw new BadInputException("board.size", SHORTEST_SIDE, LONGEST_SIDE, side);
            }
        }
    }

    public static Size square(int side) {
        return new Size(side, side);
    }

    /** Reads one number for a square, or rows by columns as in {@code 3x4}. */
    public static Size parse(String text) {
        Matcher sides = WRITTEN.matcher(text.strip());
        if (!sides.matches()) {
            throw new BadInputException("board.no-size", BadInputException.excerpt(text));
        }
        return new Size(
                Integer.parseInt(sides.group(1)),
                Integer.parseInt(Objects.requireNonNullElse(sides.group(2), sides.group(1))));
    }

    public boolean isSquare() {
        return rows == columns;
    }

    public int cells() {
        return rows * columns;
    }

    /** The cells of a line that a move slides along. */
    public int lengthAlong(Direction move) {
        return move.across() == 0 ? rows : columns;
    }

    /** The cell with an index, row by row. */
    public Cell cell(int index) {
        return new Cell(index / columns, index % columns);
    }

    public int indexOf(Cell cell) {
        return cell.row() * columns + cell.column();
    }

    public List<Cell> allCells() {
        return IntStream.range(0, cells()).mapToObj(this::cell).toList();
    }

    public boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < rows && cell.column() >= 0 && cell.column() < columns;
    }

    /** The largest tile that there is room to make, as far as a number can hold it. */
    public long largestTile() {
        return 1L << Math.min(Long.SIZE - 2, cells() + 1);
    }

    /** The tile that wins unless another is named: 2048, or on a small board one that there is room to make. */
    public long usualGoal() {
        return switch (cells()) {
            case 4 -> 16;
            case 6 -> 32;
            case 8 -> 128;
            case 9, 10 -> 256;
            case 12, 14 -> 1024;
            default -> Twenty48.CLASSIC_GOAL;
        };
    }

    /** As setups are named: {@code 3x4}. */
    @Override
    public String toString() {
        return rows + "x" + columns;
    }
}
