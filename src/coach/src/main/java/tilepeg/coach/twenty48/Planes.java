package tilepeg.coach.twenty48;

/**
 * A {@link Bitboard} with the low two bits of every cell in the low half of the word, and the high two in the high half.
 * A row is one byte of each half. Indices cut from it keep the low bits together, and since most moves change only small
 * tiles, the next lookup stays within a few pages of memory.
 */
final class Planes {
    static final int ROW = Byte.SIZE;

    private Planes() {}

    static long of(long board) {
        long planes = Bitboard.swap(board, 0x0C0C_0C0C_0C0C_0C0CL, 2);
        planes = Bitboard.swap(planes, 0x00F0_00F0_00F0_00F0L, 4);
        planes = Bitboard.swap(planes, 0x0000_FF00_0000_FF00L, 8);
        return Bitboard.swap(planes, 0x0000_0000_FFFF_0000L, 16);
    }

    /** Swaps left and right. */
    static long mirror(long planes) {
        long pairs = (planes & 0x0F0F_0F0F_0F0F_0F0FL) << 4 | planes >>> 4 & 0x0F0F_0F0F_0F0F_0F0FL;
        return (pairs & 0x3333_3333_3333_3333L) << 2 | pairs >>> 2 & 0x3333_3333_3333_3333L;
    }

    /** Swaps top and bottom. */
    static long flip(long planes) {
        return Long.rotateLeft(Long.reverseBytes(planes), Integer.SIZE);
    }

    /** Swaps rows and columns. */
    static long transpose(long planes) {
        return Bitboard.swap(Bitboard.swap(planes, 0x00CC_00CC_00CC_00CCL, 6), 0x0000_F0F0_0000_F0F0L, 12);
    }
}
