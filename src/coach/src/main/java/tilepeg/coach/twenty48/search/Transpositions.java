package tilepeg.coach.twenty48.search;

/** The values of afterstates that a search has met, for each depth. A newer one takes the place of an older. */
final class Transpositions {
    static final int DEEPEST = 24;

    private static final int TABLE_WORDS = 1 << 15;
    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    /** For each depth: afterstates, each followed by the era in which it was kept and the bits of its value. */
    private final long[][] tables = new long[DEEPEST + 1][0];

    private long era = 1;

    /** Not a number if it is not there. */
    float find(long after, int depth) {
        if (tables[depth].length == 0) {
            tables[depth] = new long[TABLE_WORDS];
        }
        int slot = slot(after);
        long entry = tables[depth][slot + 1];
        return tables[depth][slot] == after && entry >>> Integer.SIZE == era
                ? Float.intBitsToFloat((int) entry)
                : Float.NaN;
    }

    /** Returns the value. */
    float keep(long after, int depth, float value) {
        int slot = slot(after);
        tables[depth][slot] = after;
        tables[depth][slot + 1] = era << Integer.SIZE | Integer.toUnsignedLong(Float.floatToRawIntBits(value));
        return value;
    }

    void forget() {
        era++;
    }

    private static int slot(long after) {
        int evenSlots = TABLE_WORDS - 2;
        return (int) ((after * HASH_MULTIPLIER) >>> 40) & evenSlots;
    }
}
