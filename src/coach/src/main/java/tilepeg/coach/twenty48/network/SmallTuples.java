package tilepeg.coach.twenty48.network;

/**
 * The line or square of four cells within each of the {@link Tuples}. Their small tables learn fast, and stand in for
 * what the large ones have never seen: the redundant encoding of Jaśkowski, 2018. Each can be read in two ways, of which
 * the lower index is used. Only training looks them up; for play they are added into the large tables.
 */
public final class SmallTuples {
    public static final int TABLE_SIZE = 1 << 16;
    public static final int WEIGHTS = Tuples.TABLES * TABLE_SIZE;
    public static final int LOOKUPS = 16;

    /** The bits of the {@link Planes} that hold the top row, or the square at its start. */
    private static final long ROW_CELLS = 0xFF_0000_00FFL;

    private static final long SQUARE_CELLS = 0x0F0F_0000_0F0FL;

    private SmallTuples() {}

    /** Writes the indices of a board's small weights. */
    public static void list(long planes, int[] indices, int from) {
        long mirrored = Planes.mirror(planes);
        listUpright(planes, indices, from);
        listUpright(Planes.transpose(planes), indices, from + 6);
        indices[from + 12] = outerSquare(planes);
        indices[from + 13] = outerSquare(mirrored);
        indices[from + 14] = outerSquare(Planes.flip(planes));
        indices[from + 15] = outerSquare(Planes.flip(mirrored));
    }

    private static void listUpright(long planes, int[] indices, int from) {
        long mirrored = Planes.mirror(planes);
        indices[from] = line(Tuples.OUTER_LINE, planes, mirrored);
        indices[from + 1] = line(Tuples.INNER_LINE, Planes.fromRow(planes, 1), Planes.fromRow(mirrored, 1));
        indices[from + 2] = line(Tuples.INNER_LINE, Planes.fromRow(planes, 2), Planes.fromRow(mirrored, 2));
        indices[from + 3] = line(Tuples.OUTER_LINE, Planes.fromRow(planes, 3), Planes.fromRow(mirrored, 3));
        indices[from + 4] = innerSquare(Planes.fromRow(planes, 1));
        indices[from + 5] = innerSquare(Planes.fromRow(mirrored, 1));
    }

    /** The small weight whose cells lie within those of a large one. */
    static int within(int table, int index) {
        long cells = Tuples.cells(table, index);
        return switch (table) {
            case Tuples.OUTER_BOX -> outerSquare(cells);
            case Tuples.INNER_BOX -> innerSquare(cells);
            default -> line(table, cells, Planes.mirror(cells));
        };
    }

    /** How many of a board's large weights have the same small one within them. */
    public static int sharers(int table) {
        return table == Tuples.INNER_BOX ? 1 : 2;
    }

    private static int line(int table, long planes, long mirrored) {
        return index(table, row(planes), row(mirrored));
    }

    private static int outerSquare(long planes) {
        int square = square(planes);
        int transposed = (int) Bitboard.swap(square, 0xCC, 6);
        return index(Tuples.OUTER_BOX, square, transposed);
    }

    private static int innerSquare(long planes) {
        int square = square(planes);
        int flipped = Integer.reverseBytes(square) >>> Short.SIZE;
        return index(Tuples.INNER_BOX, square, flipped);
    }

    private static int index(int table, int oneReading, int otherReading) {
        return (table * TABLE_SIZE) | Math.min(oneReading, otherReading);
    }

    private static int row(long planes) {
        long halves = planes & ROW_CELLS;
        long highBesideLow = halves >>> 24;
        return (int) (halves | highBesideLow);
    }

    private static int square(long planes) {
        long halves = planes & SQUARE_CELLS;
        long highBetweenLow = halves >>> 28;
        return (int) (halves | highBetweenLow);
    }
}
