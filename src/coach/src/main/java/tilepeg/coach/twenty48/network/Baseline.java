package tilepeg.coach.twenty48.network;

/**
 * The part of a board's value that does not depend on where its tiles stand. The sum of the tiles is a game's clock, so a
 * table by that sum holds the final score of a usual game that has come so far. That leaves the tuples only the
 * difference between one board and another, and a weight that was never learnt means "as usual", not "lost".
 */
public final class Baseline {
    public static final int SIZE = 1 << 13;

    private static final int SUMS_IN_A_SLOT = 8;
    private static final int PAIR_MASK = 0xFF;

    /** For each two cells: the sum of their tiles in the low half, and what they are worth in the high half. */
    private static final long[] PAIRS = new long[1 << Byte.SIZE];

    static {
        for (int pair = 1; pair < PAIRS.length; pair++) {
            int exponent = Bitboard.exponent(pair, 0);
            int otherCell = pair >>> Bitboard.CELL_BITS;
            long tile = exponent == 0 ? 0 : 1L << exponent;
            long worth = (exponent - 1) * tile;
            PAIRS[pair] = PAIRS[otherCell] + tile + (worth << Integer.SIZE);
        }
    }

    private Baseline() {}

    /** The same for all the afterstates of one board. */
    public static int slot(long board) {
        return Math.min(SIZE - 1, sum(board) / SUMS_IN_A_SLOT);
    }

    public static int sum(long board) {
        return (int) totals(board);
    }

    /** The points that merging the board's tiles from twos has scored. */
    public static int scored(long board) {
        return (int) (totals(board) >>> Integer.SIZE);
    }

    /** Roughly what a game has scored if it ends in a slot, which is where the learning starts. */
    public static float firstGuess(int slot) {
        double sum = (slot + 1) * SUMS_IN_A_SLOT;
        return (float) (sum * (StrictMath.log(sum) / StrictMath.log(2) - 2.5));
    }

    private static long totals(long board) {
        return totalsOfHalf((int) board) + totalsOfHalf((int) (board >>> Integer.SIZE));
    }

    private static long totalsOfHalf(int rows) {
        return PAIRS[rows & PAIR_MASK]
                + PAIRS[(rows >>> 8) & PAIR_MASK]
                + PAIRS[(rows >>> 16) & PAIR_MASK]
                + PAIRS[rows >>> 24];
    }
}
