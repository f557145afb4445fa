package tilepeg.coach.twenty48.training;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import tilepeg.coach.twenty48.late.LateNetwork;
import tilepeg.coach.twenty48.late.LateTuples;
import tilepeg.coach.twenty48.late.LateWeights;
import tilepeg.engine.game.SplitMix64;

/**
 * The late network while it learns, with temporal coherence (Beal and Smith, 1999; for 2048, Jaśkowski, 2018): a weight
 * learns the more slowly the more its errors have cancelled out. Threads share it without locks.
 */
final class LateModel implements Trainee, LateWeights {
    private static final long MARK = 0x5450_4C43_0000_0002L;
    private static final int MOST_BYTES = 14_500_000;
    private static final double FIRST_COARSENESS = 8;

    /** Each slot has three floats, as their bits: its weight, the sum of its errors, and the sum of their sizes. */
    private static final int WORDS = 3;

    private static final int ERRORS = 1;
    private static final int SIZES = 2;

    final AtomicLong moves = new AtomicLong();
    private final int[] words = new int[WORDS * LateTuples.SLOTS];

    @Override
    public Checkpoint state() {
        return new Checkpoint(MARK, moves, new double[0], List.of(words), WORDS * LateTuples.FIRST_SLOTS);
    }

    @Override
    public Worker newWorker(int threads, SplitMix64 random) {
        return new LateLearner(this, random);
    }

    @Override
    public float sum(int[] slots, int from) {
        float sum = 0;
        for (int at = 0; at < LateTuples.LOOKUPS; at++) {
            sum += read(WORDS * slots[from + at]);
        }
        return sum;
    }

    /** Moves a board's value toward a target, and returns the new value. */
    float learn(int[] slots, int from, float target, float rate) {
        float error = target - LateWeights.chance(sum(slots, from));
        float step = error * rate / LateTuples.LOOKUPS;
        for (int at = 0; at < LateTuples.LOOKUPS; at++) {
            int word = WORDS * slots[from + at];
            float sizes = read(word + SIZES);
            add(word, sizes == 0 ? step : step * Math.min(1, Math.abs(read(word + ERRORS)) / sizes));
            add(word + ERRORS, error);
            add(word + SIZES, Math.abs(error));
        }
        return LateWeights.chance(sum(slots, from));
    }

    @Override
    public byte[] pack() throws IOException {
        return WeightsWriter.finestWithin(MOST_BYTES, FIRST_COARSENESS, this::pack);
    }

    /** The sizes of a weight's errors stand in for its visits. */
    private byte[] pack(double coarseness) throws IOException {
        return LateNetwork.pack(slot -> {
            int step = WeightsWriter.step(read(WORDS * slot + SIZES), coarseness);
            return Math.round(read(WORDS * slot) * LateNetwork.UNITS_IN_ONE / step) * step;
        });
    }

    private float read(int word) {
        return Float.intBitsToFloat(words[word]);
    }

    private void add(int word, float change) {
        words[word] = Float.floatToRawIntBits(read(word) + change);
    }
}
