package tilepeg.coach.twenty48.training;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.SplitMix64;

/**
 * Trains a network from nothing by self-play, and writes its weights. With one thread, a run that is not resumed gives
 * the same weights for the same seed.
 *
 * @param moves how many moves to learn from in all, those in the checkpoint included
 * @param checkpoint where the training is kept as it goes, and resumed from
 */
public record Training(long moves, int threads, long seed, Path checkpoint, Path weights) {
    /** How the training stands. The score and the speed are those since the last report. */
    public record Report(long moves, double meanScore, double movesPerSecond) {}

    private static final long MOVES_BETWEEN_REPORTS = 10_000_000;
    private static final long NANOS_BETWEEN_CHECKPOINTS = TimeUnit.MINUTES.toNanos(3);
    private static final long MEMORY_NEEDED = 500_000_000;

    /** Trains the main network. */
    public void run(Consumer<Report> listener) throws IOException {
        run(Model::new, listener);
    }

    /** Trains the late network. Its score is the percentage of stretches of play that it survives. */
    public void runLate(Consumer<Report> listener) throws IOException {
        run(LateModel::new, listener);
    }

    private void run(Supplier<Trainee> untrained, Consumer<Report> listener) throws IOException {
        if (Runtime.getRuntime().maxMemory() < MEMORY_NEEDED) {
            throw new BadInputException("training.memory");
        }
        try (WorkerPool workers = new WorkerPool(threads)) {
            Trainee trainee = untrained.get();
            Checkpoint state = trainee.state();
            if (Files.exists(checkpoint)) {
                state.read(checkpoint);
            }
            SplitMix64 seeds = new SplitMix64(seed + state.moves().get());
            List<Trainee.Worker> learners = Stream.generate(
                            () -> trainee.newWorker(threads, new SplitMix64(seeds.nextLong())))
                    .limit(threads)
                    .toList();
            long lastCheckpoint = System.nanoTime();
            while (state.moves().get() < moves) {
                listener.accept(learnUntilReport(state, workers, learners));
                if (state.moves().get() >= moves || System.nanoTime() - lastCheckpoint > NANOS_BETWEEN_CHECKPOINTS) {
                    state.write(checkpoint);
                    lastCheckpoint = System.nanoTime();
                }
            }
            Files.write(weights, trainee.pack());
        }
    }

    private Report learnUntilReport(Checkpoint state, WorkerPool workers, List<Trainee.Worker> learners) {
        long start = System.nanoTime();
        long before = state.moves().get();
        long goal = Math.min(moves, before + MOVES_BETWEEN_REPORTS);
        LongAdder games = new LongAdder();
        LongAdder points = new LongAdder();
        workers.run(worker -> {
            while (state.moves().get() < goal) {
                points.add(learners.get(worker).round(moves));
                games.increment();
            }
        });
        long now = state.moves().get();
        return new Report(
                now, points.doubleValue() / games.doubleValue(), (now - before) * 1e9 / (System.nanoTime() - start));
    }
}
