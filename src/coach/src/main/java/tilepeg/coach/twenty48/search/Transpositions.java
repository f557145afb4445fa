package tilepeg.coach.twenty48.search;

/** The exact values of afterstates that a search has met, for each depth. A newer one takes the place of an older. */
final class Transpositions {
    /** What is found for an afterstate that is not there. Every value is above it. */
    static final float UNKNOWN = 0;

    private static final int TABLE_WORDS = 1 << 15;
    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    /** For each depth: afterstates, each followed by the bits of its value. */
    private final long[][] tables = new long[Lookahead.DEEPEST + 1][0];

    float find(long after, int depth) {
        if (tables[depth].length == 0) {
            tables[depth] = new long[TABLE_WORDS];
        }
        int slot = slot(after);
        return tables[depth][slot] == after ? Float.intBitsToFloat((int) tables[depth][slot + 1]) : UNKNOWN;
    }

    /** Returns the value as it is kept: never zero, or a move that loses at once would pass for one that is not legal. */
    float keep(long after, int depth, float value) {
        float kept = Math.max(Float.MIN_NORMAL, value);
        int slot = slot(after);
        tables[depth][slot] = after;
        tables[depth][slot + 1] = Float.floatToRawIntBits(kept);
        return kept;
    }

    private static int slot(long after) {
        int evenSlots = TABLE_WORDS - 2;
        return (int) ((after * HASH_MULTIPLIER) >>> 40) & evenSlots;
    }
}
