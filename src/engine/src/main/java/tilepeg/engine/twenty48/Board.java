package tilepeg.engine.twenty48;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilepeg.engine.game.BadInputException;

/** A grid of tiles. Immutable. */
public final class Board {

    /** Far beyond any game, yet small enough that a score cannot outgrow what JSON tools keep whole. */
    public static final int LARGEST_EXPONENT = 40;

    private final Size size;

    /** Row by row: n stands for the tile 2^n, and 0 for an empty cell. */
    private final byte[] exponents;

    Board(Size size, byte[] exponents) {
        this.size = size;
        this.exponents = exponents;
    }

    public static Board empty(Size size) {
        return new Board(size, new byte[size.cells()]);
    }

    public static Board empty(int side) {
        return empty(Size.square(side));
    }

    /** From each cell's power of two, row by row, with 0 for an empty one. */
    public static Board of(Size size, IntUnaryOperator exponentOfCell) {
        byte[] exponents = new byte[size.cells()];
        for (int cell = 0; cell < exponents.length; cell++) {
            exponents[cell] = (byte) exponentOfCell.applyAsInt(cell);
        }
        return new Board(size, exponents);
    }

    /** Reads what {@link #toString} writes, or that with 0 for an empty cell. What people write is for {@code BoardReader}. */
    public static Board parse(String text) {
        List<String[]> rows =
                Stream.of(text.split("/", -1)).map(row -> row.split(" ", -1)).toList();
        Size size = new Size(rows.size(), rows.get(0).length);
        return of(size, index -> {
            int row = index / size.columns();
            if (rows.get(row).length != size.columns()) {
                throw new BadInputException("board.none", BadInputException.excerpt(text));
            }
            String cell = rows.get(row)[index % size.columns()];
            long tile = cell.matches("\\d{1,18}") ? Long.parseLong(cell) : 0;
            return cell.matches("[.0]")
                    ? 0
                    : requireTile(Long.bitCount(tile) == 1 ? Long.numberOfTrailingZeros(tile) : 0, cell, row);
        });
    }

    /** The power of two that was read from a cell in a row, which counts from 0, if it is a tile's. */
    public static int requireTile(int exponent, String cell, int row) {
        if (exponent == 0) {
            throw new BadInputException("board.no-tile", BadInputException.excerpt(cell), row + 1);
        }
        if (exponent > LARGEST_EXPONENT) {
            throw new BadInputException("board.huge-tile", cell, row + 1, 1L << LARGEST_EXPONENT);
        }
        return exponent;
    }

    public Size size() {
        return size;
    }

    /** The board itself, if it has the size that was stated beside it. */
    public Board requireSize(Size stated) {
        if (!stated.equals(size)) {
            throw new BadInputException("board.other-size", stated, size);
        }
        return this;
    }

    /** The tile in a cell, or 0. */
    public long value(int row, int column) {
        return valueOf(exponent(row, column));
    }

    public long value(Cell cell) {
        return value(cell.row(), cell.column());
    }

    /** The power of two of the tile in a cell, or 0. */
    public int exponent(int row, int column) {
        return exponents[row * size.columns() + column];
    }

    public long largestTile() {
        int largest = 0;
        for (byte exponent : exponents) {
            largest = Math.max(largest, exponent);
        }
        return valueOf(largest);
    }

    /** The sum of the tiles that are at least so large. */
    public long sumFrom(long least) {
        long sum = 0;
        for (byte exponent : exponents) {
            sum += valueOf(exponent) >= least ? valueOf(exponent) : 0;
        }
        return sum;
    }

    public int emptyCells() {
        int count = 0;
        for (byte exponent : exponents) {
            count += exponent == 0 ? 1 : 0;
        }
        return count;
    }

    /** The empty cell that has {@code skipped} empty cells before it, row by row. */
    public Cell emptyCell(int skipped) {
        int left = skipped;
        for (int index = 0; index < exponents.length; index++) {
            if (exponents[index] == 0 && left-- == 0) {
                return size.cell(index);
            }
        }
        throw new IndexOutOfBoundsException(skipped);
    }

    /** Whether a cell is on the board, and empty. */
    public boolean isFree(Cell cell) {
        return size.contains(cell) && exponent(cell.row(), cell.column()) == 0;
    }

    public Board with(Spawn spawn) {
        return with(spawn.cell(), spawn.value());
    }

    /** The board with a cell set to a tile, or with 0 emptied. */
    public Board with(Cell cell, long tile) {
        byte[] next = exponents.clone();
        next[size.indexOf(cell)] = (byte) (tile == 0 ? 0 : Long.numberOfTrailingZeros(tile));
        return new Board(size, next);
    }

    /** The board in one of its eight pictures, as {@link Symmetry} numbers them. */
    public Board pictured(int symmetry) {
        Symmetry picture = new Symmetry(symmetry, size);
        Board board = empty(picture.size());
        for (Cell cell : size.allCells()) {
            board = board.with(picture.of(cell), value(cell));
        }
        return board;
    }

    /** Empty when no tile can move that way. */
    public Optional<Shift> slid(Direction direction) {
        return slide(direction, null);
    }

    /** Where each tile goes, those that stay included, with the tiles nearest the edge first. */
    public List<Slide> slides(Direction direction) {
        List<Slide> slides = new ArrayList<>();
        slide(direction, slides);
        return List.copyOf(slides);
    }

    /** @throws BadInputException if no tile can move that way */
    public Shift shift(Direction direction) {
        return slid(direction).orElseThrow(() -> new BadInputException("board.blocked", direction.phrase()));
    }

    public boolean canSlide(Direction direction) {
        int inward = direction.index(size, 0, 1) - direction.index(size, 0, 0);
        int depths = size.lengthAlong(direction);
        for (int line = 0; line < exponents.length / depths; line++) {
            int ahead = direction.index(size, line, 0);
            for (int depth = 1; depth < depths; depth++, ahead += inward) {
                int tile = exponents[ahead + inward];
                if (tile != 0 && (exponents[ahead] == 0 || exponents[ahead] == tile)) {
                    return true;
                }
            }
        }
        return false;
    }

    public List<Direction> legalMoves() {
        return Stream.of(Direction.values()).filter(this::canSlide).toList();
    }

    public boolean hasMove() {
        for (Direction direction : Direction.values()) {
            if (canSlide(direction)) {
                return true;
            }
        }
        return false;
    }

    private Optional<Shift> slide(Direction direction, @Nullable List<Slide> trace) {
        byte[] next = new byte[exponents.length];
        long points = 0;
        int inward = direction.index(size, 0, 1) - direction.index(size, 0, 0);
        int depths = size.lengthAlong(direction);
        for (int line = 0; line < exponents.length / depths; line++) {
            int edge = direction.index(size, line, 0);
            int filled = 0;
            int mergeable = 0;
            for (int depth = 0; depth < depths; depth++) {
                int from = edge + depth * inward;
                int tile = exponents[from];
                if (tile == 0) {
                    continue;
                }
                boolean merges = tile == mergeable;
                int to = edge + (merges ? filled - 1 : filled++) * inward;
                next[to] = (byte) (merges ? tile + 1 : tile);
                points += merges ? valueOf(tile + 1) : 0;
                mergeable = merges ? 0 : tile;
                if (trace != null) {
                    trace.add(new Slide(size.cell(from), size.cell(to), merges));
                }
            }
        }
        return Arrays.equals(next, exponents)
                ? Optional.empty()
                : Optional.of(new Shift(new Board(size, next), points));
    }

    private static long valueOf(int exponent) {
        return exponent == 0 ? 0 : 1L << exponent;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && Arrays.equals(exponents, board.exponents)
                && size.columns() == board.size.columns();
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(exponents);
    }

    /** Rows split by slashes, and cells by spaces, with a dot for an empty one. */
    @Override
    public String toString() {
        return IntStream.range(0, size.rows())
                .mapToObj(row -> IntStream.range(0, size.columns())
                        .mapToObj(column -> exponent(row, column) == 0 ? "." : Long.toString(value(row, column)))
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("/"));
    }

    /** The corners that hold the largest tile. */
    public List<Cell> heldCorners() {
        int bottom = size.rows() - 1;
        int right = size.columns() - 1;
        long largest = largestTile();
        return Stream.of(new Cell(0, 0), new Cell(0, right), new Cell(bottom, 0), new Cell(bottom, right))
                .filter(corner -> value(corner) == largest)
                .toList();
    }
}
