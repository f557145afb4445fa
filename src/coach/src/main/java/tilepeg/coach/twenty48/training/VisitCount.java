package tilepeg.coach.twenty48.training;

/**
 * Counts how often a weight has been learnt from, in six bits that fit beside the weight, so that an update costs no
 * second cache miss. Each level stands for a quarter more visits than the last, and a visit goes up a level by chance.
 */
final class VisitCount {
    static final int BITS = 6;
    static final int LEVELS = 1 << BITS;

    private static final int SIGN_BIT = Integer.SIZE - 1;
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

    private VisitCount() {}

    /** The visits that a level stands for. */
    static double count(int level) {
        return COUNTS[level];
    }

    /** 1 if a visit takes a weight to the next level, and else 0. The dice are any int that is not negative. */
    static int rise(int level, int dice) {
        int negativeIfRising = dice - CHANCES[level];
        return negativeIfRising >>> SIGN_BIT;
    }
}
