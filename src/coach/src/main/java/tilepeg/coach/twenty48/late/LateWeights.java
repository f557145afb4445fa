package tilepeg.coach.twenty48.late;

/** The late network's weights, in training or as they ship. A board's value is the logistic function of their sum. */
public interface LateWeights {
    /** The sum for a board whose slots start at the given place. */
    float sum(int[] slots, int from);

    /** The chance of getting through the next few hundred moves, less the charges of {@link Formation}. */
    static float chance(float sum) {
        return 1 / (1 + (float) Math.exp(-sum));
    }
}
