package tilepeg.coach.twenty48.training;

/**
 * How training goes at one point of a run.
 *
 * @param rates for each level of {@link VisitCount}, the share of an error that a weight takes from a game of the model's own
 * @param messyRates the same from a messy board
 * @param cornerPoints what a move that leaves the largest tile out of the corners is marked down by
 */
@SuppressWarnings("ArrayRecordComponent") // They are read in the innermost loop, and never compared.
record LearningRates(float[] rates, float[] messyRates, float cornerPoints) {
    /** A weight's rate falls as one over the root of its visits, once it has had about this many. */
    private static final double VISITS_AT_FULL_RATE = 50;

    /** The busiest weights must not freeze early, or the model keeps the first way of playing that it found. */
    private static final double FIRST_LEAST_RATE = 0.05;

    /** All rates fall at the end of a run, which settles the noise that they leave in the weights. */
    private static final double SETTLING_SHARE = 0.2;

    private static final double SETTLED_RATE = 0.3;

    /** Left to itself, the model may take to building its largest tile on an edge, which does not lead to 16384. */
    private static final long STEERED_MOVES = 100_000_000;

    private static final float CORNER_POINTS = 3000;

    static LearningRates at(long moves, long goal) {
        double left = 1 - (double) moves / goal;
        double settling = SETTLED_RATE + (1 - SETTLED_RATE) * Math.min(1, left / SETTLING_SHARE);
        float[] rates = new float[VisitCount.LEVELS];
        float[] messyRates = new float[VisitCount.LEVELS];
        for (int level = 0; level < VisitCount.LEVELS; level++) {
            double byVisits = 1 / Math.sqrt(1 + VisitCount.count(level) / VISITS_AT_FULL_RATE);
            rates[level] = (float) (settling * Math.max(byVisits, FIRST_LEAST_RATE * left));
            // A messy board's errors are large, and would shake the weights that tidy play depends on.
            messyRates[level] = (float) (settling * byVisits * byVisits);
        }
        return new LearningRates(rates, messyRates, moves < Math.min(STEERED_MOVES, goal / 3) ? CORNER_POINTS : 0);
    }
}
