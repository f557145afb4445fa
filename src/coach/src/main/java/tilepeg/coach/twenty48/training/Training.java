package tilepeg.coach.twenty48.training;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.SplitMix64;

/**
 * Trains the network from nothing by self-play, and writes its weights. With one thread, a run that is not resumed gives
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

    public void run(Consumer<Report> listener) throws IOException {
        if (Runtime.getRuntime().maxMemory() < MEMORY_NEEDED) {
            throw new BadInputException("training.memory");
        }
        try (WorkerPool workers = new WorkerPool(threads)) {
            Model model = new Model();
            if (Files.exists(checkpoint)) {
                Checkpoint.read(checkpoint, model);
            }
            SplitMix64 seeds = new SplitMix64(seed + model.moves.get());
            List<Learner> learners = Stream.generate(
                            () -> new Learner(model, threads, new SplitMix64(seeds.nextLong())))
                    .limit(threads)
                    .toList();
            long lastCheckpoint = System.nanoTime();
            while (model.moves.get() < moves) {
                listener.accept(learnUntilReport(model, workers, learners));
                if (model.moves.get() >= moves || System.nanoTime() - lastCheckpoint > NANOS_BETWEEN_CHECKPOINTS) {
                    Checkpoint.write(model, checkpoint);
                    lastCheckpoint = System.nanoTime();
                }
            }
            Files.write(weights, WeightsWriter.pack(model));
        }
    }

    private Report learnUntilReport(Model model, WorkerPool workers, List<Learner> learners) {
        long start = System.nanoTime();
        long before = model.moves.get();
        long goal = Math.min(moves, before + MOVES_BETWEEN_REPORTS);
        LongAdder games = new LongAdder();
        LongAdder points = new LongAdder();
        workers.run(worker -> {
            while (model.moves.get() < goal) {
                points.add(learners.get(worker).round(Schedule.at(model.moves.get(), moves)));
                games.increment();
            }
        });
        long now = model.moves.get();
        return new Report(
                now, points.doubleValue() / games.doubleValue(), (now - before) * 1e9 / (System.nanoTime() - start));
    }
}
