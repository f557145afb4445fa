package tilepeg.coach.twenty48.training;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import tilepeg.coach.twenty48.network.Baseline;
import tilepeg.coach.twenty48.network.SmallTuples;
import tilepeg.coach.twenty48.network.Tuples;
import tilepeg.engine.game.SplitMix64;

/**
 * The network while it learns, which takes 270 MB. It estimates a game's final score as the {@link Baseline} plus the
 * weights of a board's tuples. An entry of its tables holds a weight in fixed point, above the bits of its {@link VisitCount}.
 * Each thread works on it through an {@link Estimator}.
 */
final class Model implements Trainee {
    private static final long MARK = 0x5450_434B_0000_0002L;

    static final float UNITS_PER_POINT = 512;

    private static final int LEVEL_MASK = VisitCount.LEVELS - 1;

    final int[] large = new int[Tuples.WEIGHTS];
    final int[] small = new int[SmallTuples.WEIGHTS];
    final double[] baseline = new double[Baseline.SIZE];

    /** The moves that it has learnt from. */
    final AtomicLong moves = new AtomicLong();

    Model() {
        for (int slot = 0; slot < baseline.length; slot++) {
            baseline[slot] = Baseline.firstGuess(slot);
        }
    }

    /** Entries add up, so this also makes a change to one. */
    static int entry(int units, int level) {
        return (units << VisitCount.BITS) + level;
    }

    static int units(int entry) {
        return entry >> VisitCount.BITS;
    }

    static float points(int entry) {
        return units(entry) / UNITS_PER_POINT;
    }

    static int level(int entry) {
        return entry & LEVEL_MASK;
    }

    @Override
    public Checkpoint state() {
        return new Checkpoint(MARK, moves, baseline, List.of(small, large), 0);
    }

    @Override
    public Worker newWorker(int threads, SplitMix64 random) {
        Learner learner = new Learner(this, threads, random);
        return goal -> learner.round(LearningRates.at(moves.get(), goal));
    }

    @Override
    public byte[] pack() throws IOException {
        return WeightsWriter.pack(this);
    }
}
