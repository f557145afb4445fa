package tilepeg.coach.twenty48.network;

/**
 * Where a {@link Network} keeps the weights of the {@link Tuples}. A group's six cells are the digits of a number in base 15, which
 * leaves out a third of what their bits could say: a 32768 is read as 16384. The search has halved nearly all such tiles anyway.
 */
final class Places {
    static final int BASE = 15;
    static final int PAIRS = BASE * BASE;
    static final int TRIPLES = BASE * PAIRS;

    /** For an index that has a 32768. */
    static final int NONE = -1;

    private static final int TABLE_SIZE = TRIPLES * TRIPLES;

    /** The last table is a triangle, since its two rows may change places. */
    static final int COUNT = innerBox(TRIPLES, 0);

    private static final int GROUP_CELLS = 6;
    private static final int PLANE_MASK = (1 << Tuples.PLANE_BITS) - 1;
    private static final int LOW_BIT_OF_EACH_CELL = PLANE_MASK / 3;
    private static final int ROW_MASK = 0xFFFF;

    /** A product with this, less its low half, is a triple without its last digit. */
    private static final int ONE_IN_BASE = (1 << Short.SIZE) / BASE + 1;

    /** For each row, read from the left in the low half and from the right in the high: its four digits, and above them its first three. */
    private static final long[] READINGS = new long[ROW_MASK + 1];

    /** For one plane of an index, the number that its six digits make. */
    private static final int[] PLANE_NUMBERS = new int[PLANE_MASK + 1];

    static {
        for (int row = 0; row < READINGS.length; row++) {
            READINGS[row] = reading(row) | reading(Bitboard.mirror(row)) << Integer.SIZE;
        }
        for (int plane = 0; plane < PLANE_NUMBERS.length; plane++) {
            for (int cell = 0; cell < GROUP_CELLS; cell++) {
                PLANE_NUMBERS[plane] = BASE * PLANE_NUMBERS[plane] + ((plane >>> (2 * cell)) & 3);
            }
        }
    }

    private Places() {}

    /** Writes the places of a board's weights. */
    static void list(long board, int[] places, int from) {
        listUpright(board, places, from);
        listUpright(Bitboard.transpose(board), places, from + Tuples.LOOKUPS / 2);
    }

    /** That of the weight at an index within a table. */
    static int ofIndex(int table, int index) {
        int low = index & PLANE_MASK;
        int high = index >>> Tuples.PLANE_BITS;
        int inBoth = low & high;
        if ((inBoth & (inBoth >>> 1) & LOW_BIT_OF_EACH_CELL) != 0) {
            return NONE;
        }
        return ofNumber(table, 4 * PLANE_NUMBERS[high] + PLANE_NUMBERS[low]);
    }

    /** That of the weight whose six digits make a number. */
    static int ofNumber(int table, int number) {
        return table == Tuples.INNER_BOX ? innerBox(number / TRIPLES, number % TRIPLES) : table * TABLE_SIZE + number;
    }

    /** The index within a table of the weight whose six digits make a number. */
    static int indexOf(int number) {
        int index = 0;
        for (int cell = GROUP_CELLS - 1, rest = number; cell >= 0; cell--, rest /= BASE) {
            int digit = rest % BASE;
            index |= (digit % 4 | (digit / 4) << Tuples.PLANE_BITS) << (2 * cell);
        }
        return index;
    }

    private static void listUpright(long board, int[] places, int from) {
        long first = READINGS[(int) board & ROW_MASK];
        long second = READINGS[(int) (board >>> 16) & ROW_MASK];
        long third = READINGS[(int) (board >>> 32) & ROW_MASK];
        long fourth = READINGS[(int) (board >>> 48)];
        listFromOneSide((int) first, (int) second, (int) third, (int) fourth, places, from);
        listFromOneSide(
                (int) (first >>> Integer.SIZE),
                (int) (second >>> Integer.SIZE),
                (int) (third >>> Integer.SIZE),
                (int) (fourth >>> Integer.SIZE),
                places,
                from + Tuples.LOOKUPS / 4);
    }

    private static void listFromOneSide(int first, int second, int third, int fourth, int[] places, int from) {
        int secondTriple = second >>> Short.SIZE;
        int thirdTriple = third >>> Short.SIZE;
        int secondPair = (secondTriple * ONE_IN_BASE) >>> Short.SIZE;
        int thirdPair = (thirdTriple * ONE_IN_BASE) >>> Short.SIZE;
        places[from] = line(Tuples.OUTER_LINE, first, secondPair);
        places[from + 1] = line(Tuples.OUTER_LINE, fourth, thirdPair);
        places[from + 2] = line(Tuples.INNER_LINE, second, thirdPair);
        places[from + 3] = line(Tuples.INNER_LINE, third, secondPair);
        places[from + 4] = outerBox(first >>> Short.SIZE, secondTriple);
        places[from + 5] = outerBox(fourth >>> Short.SIZE, thirdTriple);
        places[from + 6] = innerBox(secondTriple, thirdTriple);
    }

    private static int line(int table, int reading, int pair) {
        return table * TABLE_SIZE + (reading & ROW_MASK) * PAIRS + pair;
    }

    private static int outerBox(int outer, int inner) {
        return Tuples.OUTER_BOX * TABLE_SIZE + outer * TRIPLES + inner;
    }

    private static int innerBox(int one, int other) {
        // Without a branch, which would be taken at random.
        int excess = (one - other) & ((one - other) >> (Integer.SIZE - 1));
        int larger = one - excess;
        return Tuples.INNER_BOX * TABLE_SIZE + ((larger * (larger + 1)) >>> 1) + other + excess;
    }

    private static long reading(long row) {
        long digits = 0;
        for (int cell = 0; cell < 4; cell++) {
            digits = BASE * digits + Math.min(BASE - 1, Bitboard.exponent(row, cell));
        }
        return digits | (digits / BASE) << Short.SIZE;
    }
}
