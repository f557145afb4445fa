package tilepeg.coach.twenty48.late;

import tilepeg.coach.twenty48.network.Bitboard;

/**
 * How the large tiles of a late board stand. The last merges of a game fail unless those tiles form a chain from a
 * corner, and that lies thousands of moves beyond what the network looks ahead to. So it is charged for disorder as it goes.
 */
public final class Formation {
    /** That of 16384, the largest tile on a late board. */
    public static final int LARGEST = 14;

    /** What is left of a move's value if it shifts the corner's row. */
    public static final float DISPLACED = 0.05f;

    /** So many of the largest tiles belong in the corner's row, if they are 2048 or more. */
    private static final int HELD = 3;

    private static final int LEAST_HELD = 11;
    private static final int LEAST_CHAINED = 8;
    private static final int MOST_WALLS = 6;
    private static final float CHARGE_FOR_DISORDER = 0.01f;
    private static final float CHARGE_FOR_A_BREAK = 0.003f;

    private static final long LAST_TWO_ROWS = 0xFFFF_FFFF_0000_0000L;
    private static final long LAST_TWO_COLUMNS = 0xFF00_FF00_FF00_FF00L;
    private static final long BUT_THE_LAST_COLUMN = 0x0FFF_0FFF_0FFF_0FFFL;
    private static final int CORNER = Bitboard.CELLS - 1;

    private Formation() {}

    /** Turns a board so that its 16384 is nearest to the last cell, with the larger neighbour in the last row. */
    public static long upright(long board) {
        long largest = Bitboard.atLeast(board, LARGEST);
        boolean flips = (largest & LAST_TWO_ROWS) == 0;
        long flipped = flips ? Bitboard.flip(board) : board;
        long turned = ((flips ? largest : largest & LAST_TWO_ROWS) & LAST_TWO_COLUMNS) == 0
                ? Bitboard.mirror(flipped)
                : flipped;
        long transposed = Bitboard.transpose(turned);
        return Long.compareUnsigned(turned, transposed) > 0 ? turned : transposed;
    }

    /** Whether 32768 has been made. */
    public static boolean isWon(long board) {
        return Bitboard.empties(~board) != 0;
    }

    /** Whether the large tiles of an upright board form their chain. */
    public static boolean isOrderly(long board) {
        return misplaced(board) == 0 && breaks(board) == 0;
    }

    /** What is left of an upright board's value once it is charged for one move. */
    public static float afterCharges(long board) {
        return isFree(board) ? 1 : 1 - CHARGE_FOR_DISORDER * misplaced(board) - CHARGE_FOR_A_BREAK * breaks(board);
    }

    /** Whether a move shifts the corner's row. One that makes a large tile has its reason. */
    public static boolean displaces(long board, int move, long after, int disorderBefore) {
        return disorder(after) > disorderBefore && Bitboard.points(board, move) < 1 << LEAST_HELD;
    }

    /** How far the corner's row of an upright board is out of order, where that is charged for. */
    public static int disorder(long board) {
        return isFree(board) ? 0 : misplaced(board);
    }

    /** With six walls the last merges are near enough for the network to see, and it finds more room if it may move them. */
    private static boolean isFree(long board) {
        return Long.bitCount(Bitboard.atLeast(board, LateTuples.WALL)) >= MOST_WALLS;
    }

    /** How many of the places in the corner's row remain from the first whose tile is outdone by one elsewhere. */
    private static int misplaced(long board) {
        for (int place = 0; place < HELD; place++) {
            long later = board & (Bitboard.inCell(1, CORNER - place) - 1);
            if (Bitboard.atLeast(later, Math.max(LEAST_HELD, Bitboard.exponent(board, CORNER - place) + 1)) != 0) {
                return HELD - place;
            }
        }
        return 0;
    }

    /** How many tiles from 256 up do not touch the next larger one. */
    static int breaks(long board) {
        int breaks = 0;
        long larger = 0;
        for (int exponent = LARGEST; exponent >= LEAST_CHAINED; exponent--) {
            long cells = Bitboard.cellsOf(board, exponent);
            if (cells != 0) {
                breaks += larger != 0 && (neighbours(larger) & cells) == 0 ? 1 : 0;
                larger = cells;
            }
        }
        return breaks;
    }

    private static long neighbours(long cells) {
        return (cells << 16)
                | (cells >>> 16)
                | ((cells & BUT_THE_LAST_COLUMN) << 4)
                | ((cells >>> 4) & BUT_THE_LAST_COLUMN);
    }
}
