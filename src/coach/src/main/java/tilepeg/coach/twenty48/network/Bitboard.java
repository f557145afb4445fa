package tilepeg.coach.twenty48.network;

import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;

/**
 * A 4×4 board in one word: four bits for each cell, row by row from the lowest bits, holding the tile's power of two.
 * Tiles of 32768 fill their four bits, and so do not merge. Directions are numbered as in {@link Direction}.
 */
public final class Bitboard {
    public static final int DIRECTIONS = 4;
    public static final int CELLS = 16;
    public static final int LARGEST_EXPONENT = 15;
    private static final long CORNERS = 0xF00F_0000_0000_F00FL;

    static final int CELL_BITS = 4;

    private static final int SIDE = 4;
    private static final int CELL_MASK = 0xF;
    private static final int ROW_BITS = 16;
    private static final int ROW_MASK = 0xFFFF;
    private static final int ROWS = 1 << ROW_BITS;
    private static final long LOWEST_BIT_OF_EACH_CELL = 0x1111_1111_1111_1111L;
    private static final long LOWEST_BIT_OF_EACH_BYTE = 0x0101_0101_0101_0101L;
    private static final long EVEN_CELLS = 0x0F0F_0F0F_0F0F_0F0FL;

    /** For each row: slid left in the low half, and slid right in the high half. */
    private static final int[] SLID = new int[ROWS];

    /** A row scores the same whichever way it slides. */
    private static final int[] POINTS = new int[ROWS];

    static {
        for (int row = 0; row < ROWS; row++) {
            int left = 0;
            int filled = 0;
            int mergeable = 0;
            for (int cell = 0; cell < SIDE; cell++) {
                int tile = exponent(row, cell);
                if (tile != 0 && tile == mergeable) {
                    // One more in the exponent doubles the tile that came last.
                    left += (int) inCell(1, filled - 1);
                    POINTS[row] += 2 << tile;
                    mergeable = 0;
                } else if (tile != 0) {
                    left |= (int) inCell(tile, filled++);
                    mergeable = tile == LARGEST_EXPONENT ? 0 : tile;
                }
            }
            SLID[row] |= left;
            int mirroredRow = (int) mirror(row);
            int mirroredRowSlidRight = (int) mirror(left);
            SLID[mirroredRow] |= mirroredRowSlidRight << ROW_BITS;
        }
    }

    private Bitboard() {}

    public static long of(Board board) {
        long bits = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            bits |= inCell(board.exponent(cell / SIDE, cell % SIDE), cell);
        }
        return bits;
    }

    public static Board toBoard(long bits) {
        Board board = Board.empty(SIDE);
        for (int cell = 0; cell < CELLS; cell++) {
            board = exponent(bits, cell) == 0 ? board : board.with(board.size().cell(cell), 1L << exponent(bits, cell));
        }
        return board;
    }

    /** The power of two of the tile in a cell, or 0. */
    public static int exponent(long board, int cell) {
        return (int) (board >>> (CELL_BITS * cell)) & CELL_MASK;
    }

    /** A board with one tile, of this power of two. */
    public static long inCell(long exponent, int cell) {
        return exponent << (CELL_BITS * cell);
    }

    /** The board itself if no tile can move that way. */
    public static long slide(long board, int direction) {
        long lines = direction < 2 ? board : transpose(board);
        // Right and down have the odd numbers, and take the high half of an entry.
        int half = (direction & 1) * ROW_BITS;
        long slid =
                slidRow(lines, 0, half) | slidRow(lines, 1, half) | slidRow(lines, 2, half) | slidRow(lines, 3, half);
        return direction < 2 ? slid : transpose(slid);
    }

    public static int points(long board, int direction) {
        long lines = direction < 2 ? board : transpose(board);
        return POINTS[row(lines, 0)] + POINTS[row(lines, 1)] + POINTS[row(lines, 2)] + POINTS[row(lines, 3)];
    }

    private static int row(long board, int number) {
        return (int) (board >>> (ROW_BITS * number)) & ROW_MASK;
    }

    /** One row after its slide, in its own place on a board that is otherwise empty. */
    private static long slidRow(long board, int number, int half) {
        int bothWays = SLID[row(board, number)];
        long slid = (bothWays >>> half) & ROW_MASK;
        return slid << (ROW_BITS * number);
    }

    /** The lowest bit of each empty cell. */
    public static long empties(long board) {
        long foldedToTwoBits = board | (board >>> 2);
        long taken = foldedToTwoBits | (foldedToTwoBits >>> 1);
        return ~taken & LOWEST_BIT_OF_EACH_CELL;
    }

    /** The number of empty cells. */
    public static int free(long board) {
        return Long.bitCount(empties(board));
    }

    /** The lowest bit of each cell whose tile is this power of two. */
    public static long cellsOf(long board, int exponent) {
        return empties(board ^ (LOWEST_BIT_OF_EACH_CELL * exponent));
    }

    /** The lowest bit of each cell whose tile is this power of two, or more. */
    public static long atLeast(long board, int exponent) {
        // Every other cell in turn is raised so that those in question carry into the free bits above them.
        long raise = LOWEST_BIT_OF_EACH_BYTE * (CELL_MASK + 1 - exponent);
        long even = ((board & EVEN_CELLS) + raise) >>> CELL_BITS;
        long odd = ((board >>> CELL_BITS) & EVEN_CELLS) + raise;
        return (even & LOWEST_BIT_OF_EACH_BYTE) | (odd & (LOWEST_BIT_OF_EACH_BYTE << CELL_BITS));
    }

    /** Adds a tile, drawn exactly as the engine draws it. */
    public static long spawn(long board, SplitMix64 random, Odds odds) {
        long cells = empties(board);
        for (int skipped = random.nextInt(Long.bitCount(cells)); skipped > 0; skipped--) {
            cells = withoutLowestBit(cells);
        }
        long two = Long.lowestOneBit(cells);
        int doublings = random.nextInt(odds.oneIn()) == 0 ? 1 : 0;
        return board | (two << doublings);
    }

    /** Steps through a set of bits, such as {@link #empties}. */
    public static long withoutLowestBit(long bits) {
        return bits & (bits - 1);
    }

    public static long start(SplitMix64 random, Odds odds) {
        return spawn(spawn(0, random, odds), random, odds);
    }

    /** Bit n is set if the board has the tile 2^n. */
    public static int tiles(long board) {
        int tiles = 0;
        for (long rest = board; rest != 0; rest >>>= CELL_BITS) {
            tiles |= 1 << exponent(rest, 0);
        }
        int emptyCell = 1;
        return tiles & ~emptyCell;
    }

    public static boolean hasLargestInACorner(long board) {
        return (tiles(board & CORNERS) & Integer.highestOneBit(tiles(board))) != 0;
    }

    public static boolean hasLargestIn(long board, int cell) {
        return tiles(board) >> exponent(board, cell) == 1;
    }

    /** Swaps left and right. */
    public static long mirror(long board) {
        long pairsSwapped = swapAll(board, 0x00FF_00FF_00FF_00FFL, 2 * CELL_BITS);
        return swapAll(pairsSwapped, EVEN_CELLS, CELL_BITS);
    }

    /** Swaps top and bottom. */
    public static long flip(long board) {
        return swapAll(Long.rotateLeft(board, Integer.SIZE), 0x0000_FFFF_0000_FFFFL, ROW_BITS);
    }

    /** Swaps rows and columns: first the cells within each 2×2 block, and then the blocks. */
    public static long transpose(long board) {
        long blocksTransposed = swap(board, 0x0000_F0F0_0000_F0F0L, 12);
        return swap(blocksTransposed, 0x0000_0000_FF00_FF00L, 24);
    }

    /** Swaps the masked bits with those so far above them. */
    static long swap(long bits, long mask, int distance) {
        long partners = bits >>> distance;
        long differing = (bits ^ partners) & mask;
        return bits ^ differing ^ (differing << distance);
    }

    /** As {@link #swap}, in fewer steps, for a mask that leaves no bit in its place. */
    static long swapAll(long bits, long mask, int distance) {
        long raised = (bits & mask) << distance;
        long lowered = (bits >>> distance) & mask;
        return raised | lowered;
    }
}
