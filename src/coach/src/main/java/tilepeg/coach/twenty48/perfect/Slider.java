package tilepeg.coach.twenty48.perfect;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Size;

/** Slides packed boards of one size in one direction. */
final class Slider {
    private final WeightedCells toLines;
    private final WeightedCells fromLines;
    private final int lineBits;
    private final int boardBits;

    /** By a line whose lowest cell is at the edge that the tiles move toward. */
    private final char[] slid;

    private final int[] points;

    Slider(Size size, Direction move) {
        int length = size.lengthAlong(move);
        IntUnaryOperator cellAt = place -> move.index(size, place / length, place % length);
        List<Integer> cells =
                IntStream.range(0, size.cells()).map(cellAt).boxed().toList();
        toLines = WeightedCells.moving(size.cells(), cells::indexOf);
        fromLines = WeightedCells.moving(size.cells(), cellAt);
        lineBits = length * SmallBoards.CELL_BITS;
        boardBits = size.cells() * SmallBoards.CELL_BITS;
        slid = new char[1 << lineBits];
        points = new int[slid.length];
        for (int line = 0; line < slid.length; line++) {
            slid[line] = (char) Bitboard.slide(line, Direction.LEFT.ordinal());
            points[line] = Bitboard.points(line, Direction.LEFT.ordinal());
        }
    }

    long slide(long board) {
        long lines = toLines.of(board);
        long after = 0;
        for (int shift = 0; shift < boardBits; shift += lineBits) {
            after |= (long) slid[(int) (lines >>> shift) & (slid.length - 1)] << shift;
        }
        return fromLines.of(after);
    }

    int points(long board) {
        long lines = toLines.of(board);
        int sum = 0;
        for (int shift = 0; shift < boardBits; shift += lineBits) {
            sum += points[(int) (lines >>> shift) & (slid.length - 1)];
        }
        return sum;
    }
}
