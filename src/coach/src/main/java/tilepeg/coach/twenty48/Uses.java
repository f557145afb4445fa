package tilepeg.coach.twenty48;

/**
 * Counts how often a weight has been learnt from, in six bits that fit beside the weight, so that an update costs no
 * second cache miss. Each level stands for a quarter more uses than the last, and a use goes up a level by chance.
 */
final class Uses {
    static final int BITS = 6;
    static final int LEVELS = 1 << BITS;

    private static final double[] COUNTS = new double[LEVELS];

    /** Out of 2^31. The top level has none. */
    private static final int[] CHANCES = new int[LEVELS];

    static {
        for (int level = 1; level < LEVELS; level++) {
            double step = Math.max(1, COUNTS[level - 1] / 4);
            COUNTS[level] = COUNTS[level - 1] + step;
            CHANCES[level - 1] = (int) (Integer.MAX_VALUE / step);
        }
    }

    private Uses() {}

    /** The uses that a level stands for. */
    static double count(int level) {
        return COUNTS[level];
    }

    /** 1 if a use takes a weight to the next level, and else 0. The dice are any int that is not negative. */
    static int rise(int level, int dice) {
        return dice - CHANCES[level] >>> Integer.SIZE - 1;
    }
}
