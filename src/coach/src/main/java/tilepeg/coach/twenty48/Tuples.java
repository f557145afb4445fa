package tilepeg.coach.twenty48;

/**
 * The shape of the n-tuple network (Szubert and Jaśkowski, 2014). It looks at four groups of six cells, in each of the
 * board's eight orientations, and each group's tiles are an index into a table of weights:
 *
 * <pre>
 * x x x x    . . . .    x x x .    . . . .
 * x x . .    x x x x    x x x .    x x x .
 * . . . .    x x . .    . . . .    x x x .
 * </pre>
 *
 * <p>The first four cells of each group also index a small table, which learns fast and stands in for what the large one
 * has never seen: the redundant encoding of Jaśkowski, 2018.
 */
final class Tuples {
    static final int TABLES = 4;
    static final int TABLE_SIZE = 1 << 24;
    static final int SMALL_SIZE = 1 << 16;
    static final int WEIGHTS = TABLES * TABLE_SIZE;

    /** The only bits above an index's lowest sixteen on which its small weight depends. */
    static final int SMALL_HIGH_BITS = 0x33_0000;

    /** How many weights of the large tables make up one board's value. */
    static final int LOOKUPS = 8 * TABLES;

    private Tuples() {}

    static int outerLine(long board) {
        return place(line(board));
    }

    static int innerLine(long board) {
        return TABLE_SIZE | place(line(board >>> 16));
    }

    static int outerBox(long board) {
        return 2 * TABLE_SIZE | place(box(board));
    }

    static int innerBox(long board) {
        return 3 * TABLE_SIZE | place(box(board >>> 16));
    }

    /**
     * Gathers the low two bits of six cells in the low half of an index. Most moves change only small tiles, and so the
     * next lookup stays within a few pages of memory. Doing it twice undoes it.
     */
    private static int place(int cells) {
        int swapped = (cells ^ cells >>> 10) & 0xCCC;
        return cells ^ swapped ^ swapped << 10;
    }

    private static int line(long board) {
        return (int) board & 0xFFFFFF;
    }

    /** The small weight that goes with a large one. The small tables stand after the large ones. */
    static int small(int index) {
        return WEIGHTS + (index >>> 24 << 16 | place(index) & SMALL_SIZE - 1);
    }

    /** Writes the indices of all the large weights of a board. */
    static void list(long board, int[] indices) {
        listUpright(board, indices, 0);
        listUpright(Bitboard.transpose(board), indices, LOOKUPS / 2);
    }

    private static void listUpright(long board, int[] indices, int from) {
        long mirrored = Bitboard.mirror(board);
        listOne(board, indices, from);
        listOne(mirrored, indices, from + TABLES);
        listOne(Bitboard.flip(board), indices, from + 2 * TABLES);
        listOne(Bitboard.flip(mirrored), indices, from + 3 * TABLES);
    }

    private static void listOne(long board, int[] indices, int from) {
        indices[from] = outerLine(board);
        indices[from + 1] = innerLine(board);
        indices[from + 2] = outerBox(board);
        indices[from + 3] = innerBox(board);
    }

    private static int box(long board) {
        return (int) board & 0xFFF | (int) board >>> 4 & 0xFFF000;
    }
}
