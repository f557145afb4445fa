package tilepeg.coach.mastermind.solver;

import java.util.function.DoubleConsumer;
import tilepeg.coach.concurrent.WorkerPool;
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

    /** The guess for some secrets, by a strategy that looks one guess ahead. */
    public int nextGuess(Codes codes, int[] secrets) {
        return new OneStepChooser(this, codes).guess(secrets);
    }

    /** Plays against every secret of a setup. */
    public Result play(Rules rules, int threads, DoubleConsumer progress) {
        try (WorkerPool workers = new WorkerPool(threads)) {
            return this == OPTIMAL
                    ? StrategyTree.optimal(rules, workers, progress)
                    : StrategyTree.greedy(this, rules, workers, progress);
        }
    }
}
