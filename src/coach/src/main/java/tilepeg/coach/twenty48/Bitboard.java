package tilepeg.coach.twenty48;

import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Spawn;

/**
 * A 4×4 board in one word: four bits for each cell, row by row from the lowest bits, holding the tile's power of two.
 * Tiles of 32768 fill their four bits, and so do not merge. Directions are numbered as in {@link Direction}.
 */
final class Bitboard {
    static final int DIRECTIONS = 4;
    static final int CELLS = 16;
    static final int LARGEST_EXPONENT = 15;
    static final long CORNERS = 0xF00F_0000_0000_F00FL;

    private static final int ROWS = 1 << 16;
    private static final long CELL_BITS = 0x1111_1111_1111_1111L;

    /** For each row: slid left in the low half, and slid right in the high half. */
    private static final int[] SLID = new int[ROWS];

    /** A row scores the same whichever way it slides. */
    private static final int[] POINTS = new int[ROWS];

    static {
        for (int row = 0; row < ROWS; row++) {
            int left = 0;
            int filled = 0;
            int mergeable = 0;
            for (int shift = 0; shift < 16; shift += 4) {
                int tile = row >>> shift & 0xF;
                if (tile != 0 && tile == mergeable) {
                    left += 1 << 4 * (filled - 1);
                    POINTS[row] += 2 << tile;
                    mergeable = 0;
                } else if (tile != 0) {
                    left |= tile << 4 * filled++;
                    mergeable = tile == LARGEST_EXPONENT ? 0 : tile;
                }
            }
            SLID[row] |= left;
            SLID[(int) mirror(row)] |= (int) mirror(left) << 16;
        }
    }

    private Bitboard() {}

    static long of(Board board) {
        long bits = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            bits |= (long) board.exponent(cell / 4, cell % 4) << 4 * cell;
        }
        return bits;
    }

    /** The board itself if no tile can move that way. */
    static long slide(long board, int direction) {
        long lines = direction < 2 ? board : transpose(board);
        int half = (direction & 1) << 4;
        long slid = (SLID[(int) lines & 0xFFFF] >>> half & 0xFFFFL)
                | (SLID[(int) (lines >>> 16) & 0xFFFF] >>> half & 0xFFFFL) << 16
                | (SLID[(int) (lines >>> 32) & 0xFFFF] >>> half & 0xFFFFL) << 32
                | (SLID[(int) (lines >>> 48)] >>> half & 0xFFFFL) << 48;
        return direction < 2 ? slid : transpose(slid);
    }

    static int points(long board, int direction) {
        long lines = direction < 2 ? board : transpose(board);
        return POINTS[(int) lines & 0xFFFF]
                + POINTS[(int) (lines >>> 16) & 0xFFFF]
                + POINTS[(int) (lines >>> 32) & 0xFFFF]
                + POINTS[(int) (lines >>> 48)];
    }

    /** The lowest bit of each empty cell. */
    static long empties(long board) {
        long taken = board | board >>> 2;
        return ~(taken | taken >>> 1) & CELL_BITS;
    }

    /** Adds a tile, drawn exactly as the engine draws it. */
    static long spawn(long board, SplitMix64 random) {
        long cells = empties(board);
        for (int skipped = random.nextInt(Long.bitCount(cells)); skipped > 0; skipped--) {
            cells &= cells - 1;
        }
        return board | Long.lowestOneBit(cells) << (random.nextInt(Spawn.FOUR_ONE_IN) == 0 ? 1 : 0);
    }

    static long start(SplitMix64 random) {
        return spawn(spawn(0, random), random);
    }

    /** Bit n is set if the board has the tile 2^n. */
    static int tiles(long board) {
        int tiles = 0;
        for (long rest = board; rest != 0; rest >>>= 4) {
            tiles |= 1 << (rest & 0xF);
        }
        return tiles & ~1;
    }

    /** Swaps left and right. */
    static long mirror(long board) {
        long pairs = (board & 0x00FF_00FF_00FF_00FFL) << 8 | board >>> 8 & 0x00FF_00FF_00FF_00FFL;
        return (pairs & 0x0F0F_0F0F_0F0F_0F0FL) << 4 | pairs >>> 4 & 0x0F0F_0F0F_0F0F_0F0FL;
    }

    /** Swaps rows and columns: first the cells within each 2×2 block, and then the blocks. */
    static long transpose(long board) {
        return swap(swap(board, 0x0000_F0F0_0000_F0F0L, 12), 0x0000_0000_FF00_FF00L, 24);
    }

    /** Swaps the masked bits with those so far above them. */
    static long swap(long bits, long mask, int distance) {
        long differing = (bits ^ bits >>> distance) & mask;
        return bits ^ differing ^ differing << distance;
    }
}
