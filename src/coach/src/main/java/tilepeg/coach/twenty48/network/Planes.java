package tilepeg.coach.twenty48.network;

/**
 * A {@link Bitboard} with the low two bits of every cell in the low half of the word, and the high two in the high half.
 * A row is one byte of each half. Indices cut from it keep the low bits together, and since most moves change only small
 * tiles, the next lookup stays within a few pages of memory.
 */
public final class Planes {
    private static final int ROW_BITS = Byte.SIZE;

    private Planes() {}

    public static long of(long board) {
        // Each step parts the low bits from the high ones over twice as many cells.
        long byTwoCells = Bitboard.swap(board, 0x0C0C_0C0C_0C0C_0C0CL, 2);
        long byRow = Bitboard.swap(byTwoCells, 0x00F0_00F0_00F0_00F0L, 4);
        long byTwoRows = Bitboard.swap(byRow, 0x0000_FF00_0000_FF00L, 8);
        return Bitboard.swap(byTwoRows, 0x0000_0000_FFFF_0000L, 16);
    }

    /** Swaps left and right. */
    static long mirror(long planes) {
        long pairsSwapped = Bitboard.swapAll(planes, 0x0F0F_0F0F_0F0F_0F0FL, 4);
        return Bitboard.swapAll(pairsSwapped, 0x3333_3333_3333_3333L, 2);
    }

    /** Swaps top and bottom. */
    static long flip(long planes) {
        long rowsAndHalvesReversed = Long.reverseBytes(planes);
        return Long.rotateLeft(rowsAndHalvesReversed, Integer.SIZE);
    }

    /** Swaps rows and columns. */
    static long transpose(long planes) {
        long blocksTransposed = Bitboard.swap(planes, 0x00CC_00CC_00CC_00CCL, 6);
        return Bitboard.swap(blocksTransposed, 0x0000_F0F0_0000_F0F0L, 12);
    }

    /** Brings a row to the top. The rows that this brings in at the bottom mean nothing. */
    static long fromRow(long planes, int row) {
        return planes >>> (row * ROW_BITS);
    }
}
