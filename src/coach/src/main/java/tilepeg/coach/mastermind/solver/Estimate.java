package tilepeg.coach.mastermind.solver;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tilepeg.engine.game.SplitMix64;

/** Stands in for exact search where that is too slow: it looks one guess ahead, on samples if it must. */
public final class Estimate {
    private static final int MOST_SECRETS = 2048;
    private static final int MOST_GUESSES = 8000;

    private final Codes codes;

    /** How many times fewer secrets a good guess leaves, roughly: a third of the feedbacks that there are, and two. */
    private final double shrink;

    public Estimate(Codes codes) {
        this.codes = codes;
        shrink = 2 + codes.win / 3.0;
    }

    /** Roughly how many guesses it takes to find one of so many secrets. Exact for up to two. */
    double expected(double secrets) {
        return secrets <= 2
                ? 0.5 + secrets / 2
                : 2 - 1 / secrets + Math.max(0, Math.log(secrets / shrink) / Math.log(shrink));
    }

    /** Roughly how many guesses it takes with a given first one. */
    public double expected(int guess, int[] secrets) {
        int[] counts = new int[Codes.OUTCOMES];
        codes.tally(guess, secrets, counts);
        return 1
                + IntStream.range(0, codes.win)
                                .mapToDouble(outcome -> counts[outcome] * expected(counts[outcome]))
                                .sum()
                        / secrets.length;
    }

    /** The same set always gives the same guess. */
    public int bestGuess(int[] secrets) {
        SplitMix64 random = new SplitMix64(secrets.length);
        int[] sample = sample(secrets, MOST_SECRETS, random);
        double[] cost = new double[sample.length + 1];
        Arrays.setAll(cost, count -> count * expected(count * (double) secrets.length / sample.length));
        SlicedSecrets sliced = new SlicedSecrets(codes, sample);
        int[] counts = new int[Codes.OUTCOMES];
        int best = secrets[0];
        double least = Double.MAX_VALUE;
        for (int[] guesses : List.of(secrets, codes.all())) {
            for (int guess : sample(guesses, MOST_GUESSES, random)) {
                sliced.tally(guess, counts);
                // A match in a sample is one secret, and not the many that each of the others stands for.
                double total = sample.length < secrets.length ? cost[counts[codes.win]] : 0;
                for (int outcome = 0; outcome < codes.win; outcome++) {
                    total += cost[counts[outcome]];
                }
                if (total < least) {
                    least = total;
                    best = guess;
                }
            }
        }
        return best;
    }

    private static int[] sample(int[] from, int most, SplitMix64 random) {
        return from.length <= most
                ? from
                : IntStream.range(0, most)
                        .map(index -> from[random.nextInt(from.length)])
                        .toArray();
    }
}
