package tilepeg.coach.mastermind.solver;

import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.engine.mastermind.Rules;

/** Follows a strategy against every secret at once, and counts its guesses. */
final class StrategyTree {
    private static final int CACHE_BITS = 22;

    private StrategyTree() {}

    static Strategy.Result optimal(Rules rules, WorkerPool workers, DoubleConsumer progress) {
        Solver solver = new Solver(rules, CACHE_BITS);
        OptimalSearch search =
                new OptimalSearch(solver, Deadline.NEVER).with(workers).reporting(solver.codes.size, progress);
        return follow(solver.codes, solver.codes.all(), search::bestGuess);
    }

    static Strategy.Result greedy(Strategy strategy, Rules rules, WorkerPool workers, DoubleConsumer progress) {
        Codes codes = new Codes(rules);
        OneStepChooser greedy = new OneStepChooser(strategy, codes);
        List<int[]> level = List.of(codes.all());
        long total = 0;
        int depth = 0;
        // A level at a time, so that the threads always have many sets to share.
        while (!level.isEmpty()) {
            List<int[]> sets = level;
            int[][][] parts = new int[sets.size()][][];
            workers.share(
                    sets.size(),
                    (worker, index) -> parts[index] = codes.split(greedy.guess(sets.get(index)), sets.get(index)));
            total += sets.stream().mapToInt(set -> set.length).sum();
            depth++;
            level = Stream.of(parts)
                    .flatMap(Stream::of)
                    .sorted(Comparator.comparingInt(set -> -set.length))
                    .toList();
            progress.accept(1 - level.stream().mapToInt(set -> set.length).sum() / (double) codes.size);
        }
        return new Strategy.Result(total, depth);
    }

    private static Strategy.Result follow(Codes codes, int[] secrets, ToIntFunction<int[]> strategy) {
        long total = secrets.length;
        int worst = 0;
        for (int[] part : codes.split(strategy.applyAsInt(secrets), secrets)) {
            Strategy.Result below = follow(codes, part, strategy);
            total += below.total();
            worst = Math.max(worst, below.worst());
        }
        return new Strategy.Result(total, worst + 1);
    }
}
