package tilepeg.app.learn;

import java.util.List;

/**
 * Recent games against as many earlier ones.
 *
 * @param games how many are on each side; with too few, how many more must be played
 */
public record Improvement(Finding finding, int games, double earlier, double recent) {
    private static final int FEWEST = 5;
    private static final int MOST = 20;

    /** A difference counts from so many of its standard errors. */
    private static final double CLEAR = 2;

    /** What can honestly be said. */
    public enum Finding {
        TOO_FEW,
        BETTER,
        NO_CLEAR_CHANGE,
        WORSE
    }

    /** From one figure for each game, the oldest first. */
    public static Improvement of(List<Double> results, boolean higherIsBetter) {
        int side = Math.min(MOST, results.size() / 2);
        if (side < FEWEST) {
            return new Improvement(Finding.TOO_FEW, 2 * FEWEST - results.size(), 0, 0);
        }
        List<Double> earlier = results.subList(results.size() - 2 * side, results.size() - side);
        List<Double> recent = results.subList(results.size() - side, results.size());
        double gain = (mean(recent) - mean(earlier)) * (higherIsBetter ? 1 : -1);
        double error = Math.sqrt((variance(earlier) + variance(recent)) / side);
        Finding finding =
                Math.abs(gain) <= CLEAR * error ? Finding.NO_CLEAR_CHANGE : gain > 0 ? Finding.BETTER : Finding.WORSE;
        return new Improvement(finding, side, mean(earlier), mean(recent));
    }

    private static double mean(List<Double> values) {
        return values.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
    }

    private static double variance(List<Double> values) {
        double mean = mean(values);
        return values.stream().mapToDouble(value -> Math.pow(value - mean, 2)).sum() / (values.size() - 1);
    }
}
