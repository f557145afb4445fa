package tilepeg.coach.mastermind;

import java.util.function.DoubleConsumer;
import tilepeg.coach.review.Crew;
import tilepeg.engine.mastermind.Rules;

/** A way to choose guesses. All but the first look one guess ahead, and prefer a possible code, then the lowest. */
public enum Strategy {
    /** The fewest guesses on average. */
    OPTIMAL,
    /** The smallest largest part (Knuth, 1977). */
    KNUTH,
    /** The most information. */
    ENTROPY,
    /** The most parts. */
    PARTS;

    /** What a strategy needs over all secrets: the guesses in all, and the most for any one. */
    public record Result(long total, int worst) {}

    /** Plays against every secret of a setup. */
    public Result play(Rules rules, int threads, DoubleConsumer progress) {
        try (Crew crew = new Crew(threads)) {
            return this == OPTIMAL
                    ? StrategyTree.optimal(rules, crew, progress)
                    : StrategyTree.greedy(this, rules, crew, progress);
        }
    }
}
