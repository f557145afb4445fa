package tilepeg.app.learn.rating;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** A strength with its uncertainty, by Glicko-2 (Glickman, "Example of the Glicko-2 system", 2013). */
public record Rating(double value, double deviation, double volatility) {
    private static final double MIDDLE = 1500;
    private static final double SCALE = 173.7178;
    private static final double TAU = 0.5;
    private static final double TOLERANCE = 1e-6;

    /** A game against an opponent, whose volatility plays no part. */
    public record Result(double opponent, double deviation, boolean won) {}

    /** After one rating period, which has a game or more. */
    public Rating after(List<Result> results) {
        double mu = (value - MIDDLE) / SCALE;
        double phi = deviation / SCALE;
        double information = 0;
        double surprise = 0;
        for (Result result : results) {
            double weight = 1 / Math.sqrt(1 + 3 * square(result.deviation / SCALE / Math.PI));
            double expected = 1 / (1 + Math.exp(-weight * (mu - (result.opponent - MIDDLE) / SCALE)));
            information += square(weight) * expected * (1 - expected);
            surprise += weight * ((result.won ? 1 : 0) - expected);
        }
        double sigma = nextVolatility(square(phi) + 1 / information, square(surprise / information));
        double variance = 1 / (1 / (square(phi) + square(sigma)) + information);
        return new Rating(MIDDLE + SCALE * (mu + variance * surprise), SCALE * Math.sqrt(variance), sigma);
    }

    public int rounded() {
        return (int) Math.round(value);
    }

    /** The paper's step 5, which finds a root by the Illinois method. */
    private double nextVolatility(double variance, double squaredGain) {
        double start = Math.log(square(volatility));
        DoubleUnaryOperator slope = x -> {
            double power = Math.exp(x);
            return power * (squaredGain - variance - power) / (2 * square(variance + power))
                    - (x - start) / square(TAU);
        };
        double one = start;
        double other = squaredGain > variance ? Math.log(squaredGain - variance) : start - TAU;
        while (squaredGain <= variance && slope.applyAsDouble(other) < 0) {
            other -= TAU;
        }
        double atOne = slope.applyAsDouble(one);
        double atOther = slope.applyAsDouble(other);
        while (Math.abs(other - one) > TOLERANCE) {
            double next = one + (one - other) * atOne / (atOther - atOne);
            double atNext = slope.applyAsDouble(next);
            if (atNext * atOther <= 0) {
                one = other;
                atOne = atOther;
            } else {
                atOne /= 2;
            }
            other = next;
            atOther = atNext;
        }
        return Math.exp(one / 2);
    }

    private static double square(double number) {
        return number * number;
    }
}
