package tilepeg.coach.twenty48.network;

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
public final class Tuples {
    static final int OUTER_LINE = 0;
    static final int INNER_LINE = 1;
    static final int OUTER_BOX = 2;
    static final int INNER_BOX = 3;
    public static final int TABLES = 4;

    /** An index has this many bits of each of the {@link Planes}. */
    static final int PLANE_BITS = 12;

    public static final int TABLE_SIZE = 1 << (2 * PLANE_BITS);
    public static final int WEIGHTS = TABLES * TABLE_SIZE;

    /** How many weights make up one board's value. */
    public static final int LOOKUPS = 28;

    private static final int PLANE_MASK = (1 << PLANE_BITS) - 1;

    /** The bits of the {@link Planes} that hold the top row and two cells of the next. */
    private static final long LINE_CELLS = 0xFFF_0000_0FFFL;

    /** Those that hold three cells of the top row, and of the next. */
    private static final long BOX_TOP = 0x3F_0000_003FL;

    private static final long BOX_BOTTOM = 0x3F00_0000_3F00L;

    /** The bits of the top row's fourth cell, which lie between a box's two rows. */
    private static final int BOX_GAP = 2;

    private Tuples() {}

    /** Writes the indices of a board's weights. */
    public static void list(long planes, int[] indices, int from) {
        listUpright(planes, indices, from);
        listUpright(Planes.transpose(planes), indices, from + LOOKUPS / 2);
    }

    private static void listUpright(long planes, int[] indices, int from) {
        listWithFlip(planes, indices, from);
        listWithFlip(Planes.mirror(planes), indices, from + LOOKUPS / 4);
    }

    private static void listWithFlip(long planes, int[] indices, int from) {
        long flipped = Planes.flip(planes);
        long inner = Planes.fromRow(planes, 1);
        long flippedInner = Planes.fromRow(flipped, 1);
        indices[from] = (OUTER_LINE * TABLE_SIZE) | line(planes);
        indices[from + 1] = (OUTER_LINE * TABLE_SIZE) | line(flipped);
        indices[from + 2] = (INNER_LINE * TABLE_SIZE) | line(inner);
        indices[from + 3] = (INNER_LINE * TABLE_SIZE) | line(flippedInner);
        indices[from + 4] = (OUTER_BOX * TABLE_SIZE) | box(planes);
        indices[from + 5] = (OUTER_BOX * TABLE_SIZE) | box(flipped);
        indices[from + 6] = (INNER_BOX * TABLE_SIZE) | Math.min(box(inner), box(flippedInner));
    }

    /** Planes that hold an index's cells in their first two rows. */
    static long cells(int table, int index) {
        long low = index & PLANE_MASK;
        long high = (index >>> PLANE_BITS) & PLANE_MASK;
        long halves = low | (high << Integer.SIZE);
        if (table < OUTER_BOX) {
            return halves;
        }
        long top = halves & BOX_TOP;
        long bottom = (halves << BOX_GAP) & BOX_BOTTOM;
        return top | bottom;
    }

    private static int line(long planes) {
        return joined(planes & LINE_CELLS);
    }

    private static int box(long planes) {
        long top = planes & BOX_TOP;
        long bottom = (planes & BOX_BOTTOM) >>> BOX_GAP;
        return joined(top | bottom);
    }

    private static int joined(long halves) {
        long highBesideLow = halves >>> (Integer.SIZE - PLANE_BITS);
        return (int) (halves | highBesideLow);
    }
}
