package tilepeg.coach.twenty48.search;

import java.util.Arrays;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import tilepeg.coach.twenty48.late.Formation;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.twenty48.Board;

/**
 * Tile downgrading (Guei, Chen and Wu, 2022). Every tile above the largest missing one is halved, which leaves the same
 * problem in tiles that a network knows well.
 */
public final class Downgrading {
    /** Halving tiles above a gap lower than this would bring them among the tiles that change with every move. */
    private static final int LOWEST_GAP = 7;

    private Downgrading() {}

    /** A 4×4 board with no tile above 16384, or nothing if its tiles leave no gap to get there by. */
    static OptionalLong toLate(Board board) {
        if (board.largestTile() <= 1 << Formation.LARGEST) {
            return OptionalLong.of(Bitboard.of(board));
        }
        int[] exponents = IntStream.range(0, Bitboard.CELLS)
                .map(cell -> board.exponent(cell / 4, cell % 4))
                .toArray();
        for (int largest = Long.numberOfTrailingZeros(board.largestTile()); largest > Formation.LARGEST; largest--) {
            int gap = gap(IntStream.of(exponents)
                    .mapToLong(exponent -> 1L << exponent)
                    .reduce(0, (some, more) -> some | more));
            if (gap < LOWEST_GAP) {
                return OptionalLong.empty();
            }
            Arrays.setAll(exponents, cell -> exponents[cell] - (exponents[cell] > gap ? 1 : 0));
        }
        return OptionalLong.of(IntStream.range(0, Bitboard.CELLS)
                .mapToLong(cell -> Bitboard.inCell(exponents[cell], cell))
                .sum());
    }

    /** A 4×4 board in a word: as it is, if it has one 32768 at most and nothing larger. */
    public static OptionalLong toBitboard(Board board) {
        long largest = 1L << Bitboard.LARGEST_EXPONENT;
        boolean fits = board.largestTile() <= largest
                && Long.bitCount(Bitboard.atLeast(Bitboard.of(board), Bitboard.LARGEST_EXPONENT)) <= 1;
        return fits ? OptionalLong.of(Bitboard.of(board)) : toLate(board);
    }

    /** For the main network, which has seen little of 16384 and up. */
    static long belowLate(long board) {
        if (Bitboard.atLeast(board, Formation.LARGEST) == 0) {
            return board;
        }
        int gap = Formation.LARGEST;
        while (gap >= LOWEST_GAP && Bitboard.cellsOf(board, gap) != 0) {
            gap--;
        }
        return gap < LOWEST_GAP ? board : belowLate(board - Bitboard.atLeast(board, gap + 1));
    }

    /** The largest exponent that is missing below the largest tile. Bit n says that there is a tile 2^n. */
    private static int gap(long tiles) {
        long missing = ~tiles & (Long.highestOneBit(tiles) - 1);
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(missing);
    }
}
