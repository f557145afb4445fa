package tilepeg.coach.twenty48;

/**
 * The shape of the n-tuple network (Szubert and Jaśkowski, 2014). It looks at four groups of six cells, in each of the
 * board's eight orientations, and each group's tiles are an index into a table of weights:
 *
 * <pre>
 * X X X X    . . . .    X X x .    . . . .
 * x x . .    X X X X    X X x .    X X x .
 * . . . .    x x . .    . . . .    X X x .
 * </pre>
 *
 * <p>The last group covers the same cells upside down, so only the lower of its two indices is used. The capital cells
 * are the {@link SmallTuples}.
 */
final class Tuples {
    static final int OUTER_LINE = 0;
    static final int INNER_LINE = 1;
    static final int OUTER_BOX = 2;
    static final int INNER_BOX = 3;
    static final int TABLES = 4;

    /** An index has this many bits of each of the {@link Planes}. */
    static final int PLANE_BITS = 12;

    static final int TABLE_SIZE = 1 << 2 * PLANE_BITS;
    static final int WEIGHTS = TABLES * TABLE_SIZE;

    /** How many weights make up one board's value. */
    static final int LOOKUPS = 28;

    private Tuples() {}

    /** Writes the indices of a board's weights. */
    static void list(long planes, int[] indices, int from) {
        listUpright(planes, indices, from);
        listUpright(Planes.transpose(planes), indices, from + LOOKUPS / 2);
    }

    private static void listUpright(long planes, int[] indices, int from) {
        listWithFlip(planes, indices, from);
        listWithFlip(Planes.mirror(planes), indices, from + LOOKUPS / 4);
    }

    private static void listWithFlip(long planes, int[] indices, int from) {
        long flipped = Planes.flip(planes);
        long inner = planes >>> Planes.ROW;
        long flippedInner = flipped >>> Planes.ROW;
        indices[from] = OUTER_LINE * TABLE_SIZE | line(planes);
        indices[from + 1] = OUTER_LINE * TABLE_SIZE | line(flipped);
        indices[from + 2] = INNER_LINE * TABLE_SIZE | line(inner);
        indices[from + 3] = INNER_LINE * TABLE_SIZE | line(flippedInner);
        indices[from + 4] = OUTER_BOX * TABLE_SIZE | box(planes);
        indices[from + 5] = OUTER_BOX * TABLE_SIZE | box(flipped);
        indices[from + 6] = INNER_BOX * TABLE_SIZE | Math.min(box(inner), box(flippedInner));
    }

    /** Planes that hold an index's cells in their first two rows. */
    static long cells(int table, int index) {
        long halves = index & 0xFFF | (long) (index >>> PLANE_BITS & 0xFFF) << Integer.SIZE;
        return table < OUTER_BOX ? halves : halves & 0x3F_0000_003FL | halves << 2 & 0x3F00_0000_3F00L;
    }

    private static int line(long planes) {
        return joined(planes & 0xFFF_0000_0FFFL);
    }

    private static int box(long planes) {
        return joined(planes & 0x3F_0000_003FL | planes >>> 2 & 0xFC0_0000_0FC0L);
    }

    private static int joined(long halves) {
        return (int) (halves | halves >>> Integer.SIZE - PLANE_BITS);
    }
}
