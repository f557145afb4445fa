package tilepeg.coach.mastermind.solver;

/** Chooses the guess that splits a set of secrets best by a one-step measure. Any thread may call. */
final class OneStepChooser {
    /** Whole numbers, so that equal splits tie exactly. */
    private static final double FIXED_POINT = 1 << 28;

    private static final int WORTH_SLICING = 24;
    private static final int WORTH_SYMMETRY = 16;

    private final Codes codes;
    private final boolean worstPartOnly;

    /** What a part of each size adds to a guess's score. The lowest score wins. */
    private final long[] penalty;

    OneStepChooser(Strategy strategy, Codes codes) {
        this.codes = codes;
        worstPartOnly = strategy == Strategy.KNUTH;
        penalty = new long[codes.size + 1];
        for (int size = 2; size < penalty.length; size++) {
            penalty[size] =
                    strategy == Strategy.ENTROPY ? Math.round(size * StrictMath.log(size) * FIXED_POINT) : size - 1;
        }
    }

    int guess(int[] secrets) {
        int[] counts = new int[Codes.OUTCOMES];
        SlicedSecrets sliced = secrets.length >= WORTH_SLICING ? new SlicedSecrets(codes, secrets) : null;
        Symmetry symmetry = secrets.length >= WORTH_SYMMETRY ? new Symmetry(codes, secrets) : null;
        int best = secrets[0];
        long least = Long.MAX_VALUE;
        // The possible codes first, so that they win ties. A score of 0 tells every secret apart, and cannot be beaten.
        for (int turn = 0; turn < secrets.length + codes.size && least > 0; turn++) {
            int guess = turn < secrets.length ? secrets[turn] : turn - secrets.length;
            if ((symmetry == null || symmetry.isLowest(guess)) && (sliced != null || mayBeat(least, guess, secrets))) {
                if (sliced == null) {
                    codes.tally(guess, secrets, counts);
                } else {
                    sliced.tally(guess, counts);
                }
                long score = score(counts);
                if (score < least) {
                    least = score;
                    best = guess;
                }
            }
        }
        return best;
    }

    /** Rules most guesses out without a tally: each secret that falls into a part with another costs at least a pair's penalty. */
    private boolean mayBeat(long least, int guess, int[] secrets) {
        int seen = 0;
        for (int secret : secrets) {
            seen |= 1 << codes.outcome(guess, secret);
        }
        int repeats = secrets.length - Integer.bitCount(seen);
        return (worstPartOnly ? Math.min(1, repeats) : repeats) * penalty[2] < least;
    }

    private long score(int[] counts) {
        long score = 0;
        for (int outcome = 0; outcome < codes.win; outcome++) {
            score = worstPartOnly ? Math.max(score, penalty[counts[outcome]]) : score + penalty[counts[outcome]];
        }
        return score;
    }
}
