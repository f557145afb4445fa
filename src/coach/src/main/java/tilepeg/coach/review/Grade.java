package tilepeg.coach.review;

/** How good a move was, from best to worst. */
public enum Grade {
    BEST,
    GOOD,
    INACCURACY,
    MISTAKE,
    BLUNDER;

    /** Grades a loss, given the most that a good move, an inaccuracy and a mistake may lose. */
    public static Grade of(double loss, double good, double inaccuracy, double mistake) {
        if (loss <= 0) {
            return BEST;
        }
        return loss <= good ? GOOD : loss <= inaccuracy ? INACCURACY : loss <= mistake ? MISTAKE : BLUNDER;
    }

    /** Whether the move was the best, or nearly as good. */
    public boolean isSound() {
        return compareTo(GOOD) <= 0;
    }
}
