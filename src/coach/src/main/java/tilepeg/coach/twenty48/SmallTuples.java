package tilepeg.coach.twenty48;

/**
 * The line or square of four cells within each of the {@link Tuples}. Their small tables learn fast, and stand in for
 * what the large ones have never seen: the redundant encoding of Jaśkowski, 2018. Each can be read in two ways, of which
 * the lower index is used. Only training looks them up; for play they are added into the large tables.
 */
final class SmallTuples {
    static final int TABLE_SIZE = 1 << 16;
    static final int WEIGHTS = Tuples.TABLES * TABLE_SIZE;
    static final int LOOKUPS = 16;

    private SmallTuples() {}

    /** Writes the indices of a board's small weights. */
    static void list(long planes, int[] indices, int from) {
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
        indices[from + 1] = line(Tuples.INNER_LINE, planes >>> Planes.ROW, mirrored >>> Planes.ROW);
        indices[from + 2] = line(Tuples.INNER_LINE, planes >>> 2 * Planes.ROW, mirrored >>> 2 * Planes.ROW);
        indices[from + 3] = line(Tuples.OUTER_LINE, planes >>> 3 * Planes.ROW, mirrored >>> 3 * Planes.ROW);
        indices[from + 4] = innerSquare(planes >>> Planes.ROW);
        indices[from + 5] = innerSquare(mirrored >>> Planes.ROW);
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

    /** The bits of a large index that decide which small weight lies within it. */
    static int part(int table, int index) {
        return index & (table < Tuples.OUTER_BOX ? 0x0F_F0FF : 0x3C_F3CF);
    }

    /** How many of a board's large weights have the same small one within them. */
    static int sharers(int table) {
        return table == Tuples.INNER_BOX ? 1 : 2;
    }

    private static int line(int table, long planes, long mirrored) {
        return table * TABLE_SIZE | Math.min(row(planes), row(mirrored));
    }

    private static int outerSquare(long planes) {
        int square = square(planes);
        return Tuples.OUTER_BOX * TABLE_SIZE | Math.min(square, (int) Bitboard.swap(square, 0xCC, 6));
    }

    private static int innerSquare(long planes) {
        int square = square(planes);
        return Tuples.INNER_BOX * TABLE_SIZE | Math.min(square, Integer.reverseBytes(square) >>> Short.SIZE);
    }

    private static int row(long planes) {
        long halves = planes & 0xFF_0000_00FFL;
        return (int) (halves | halves >>> 24);
    }

    private static int square(long planes) {
        long halves = planes & 0x0F0F_0000_0F0FL;
        return (int) (halves | halves >>> 28);
    }
}
