package tilepeg.coach.twenty48.review;

import java.util.Optional;

/** What the new tiles did to the danger, against what fair dice give. */
public enum Luck {
    VERY_BAD,
    BAD,
    FAIR,
    GOOD,
    VERY_GOOD;

    private static final double NOTABLE = 0.8;
    private static final double RARE = 1.7;

    /** With a smaller spread, no tile of the game could have mattered. */
    private static final double LEAST_SPREAD = 0.05;

    /** From the danger that the tiles added in all, and its variance under fair dice. */
    static Optional<Luck> of(double effect, double variance) {
        double spread = Math.sqrt(variance);
        if (spread < LEAST_SPREAD) {
            return Optional.empty();
        }
        double deviations = Math.abs(effect) / spread;
        int steps = deviations >= RARE ? 2 : deviations >= NOTABLE ? 1 : 0;
        return Optional.of(values()[FAIR.ordinal() + (effect > 0 ? -steps : steps)]);
    }
}
