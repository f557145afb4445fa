package tilepeg.coach.twenty48;

import java.util.concurrent.atomic.AtomicLong;

/**
 * The network while it learns: its weights at full precision, and what temporal coherence needs for each. It takes about
 * 800 MB. Threads share it without locks, since a lost update now and then does no harm.
 */
final class Model {
    /** The small tables speed the early learning up, but halve the moves a second, and threads fight over them. */
    private static final long MOVES_WITH_SMALL_TABLES = 50_000_000;

    private static final int SIZE = Tuples.WEIGHTS + Tuples.TABLES * Tuples.SMALL_SIZE;

    final float[] weights = new float[SIZE];

    /** For each weight, side by side: the sum of its errors, and the sum of their sizes. */
    final float[] errors = new float[2 * SIZE];

    /** The moves that it has learnt from. */
    final AtomicLong moves = new AtomicLong();

    /** Set only while no learner runs. */
    private boolean folded;

    /** Takes up a count of moves from a checkpoint. */
    void resumeAt(long count) {
        moves.set(count);
        folded = count >= MOVES_WITH_SMALL_TABLES;
    }

    /** Adds the small tables into the large ones once they have done their work. No learner may be running. */
    void foldIfDue() {
        if (!folded && moves.get() >= MOVES_WITH_SMALL_TABLES) {
            folded = true;
            for (int index = 0; index < Tuples.WEIGHTS; index++) {
                weights[index] += weights[Tuples.small(index)];
            }
        }
    }

    /** What a large weight adds to its small one. */
    float detail(int index) {
        return folded ? weights[index] - weights[Tuples.small(index)] : weights[index];
    }

    /** The points still to come from an afterstate whose indices are given. */
    float value(int[] indices) {
        float value = 0;
        for (int index : indices) {
            value += weights[index];
        }
        if (!folded) {
            for (int index : indices) {
                value += weights[Tuples.small(index)];
            }
        }
        return value;
    }

    /** Moves an afterstate's value toward a target, and returns its new value. */
    float learn(int[] indices, float target) {
        float value = value(indices);
        float error = target - value;
        float size = Math.abs(error);
        float share = error / (folded ? Tuples.LOOKUPS : 2 * Tuples.LOOKUPS);
        float rates = 0;
        for (int index : indices) {
            rates += nudge(index, share, error, size);
        }
        if (!folded) {
            for (int index : indices) {
                rates += nudge(Tuples.small(index), share, error, size);
            }
        }
        return value + rates * share;
    }

    /** Temporal coherence: a weight learns fast while its errors agree in sign, and slows as they cancel out. */
    private float nudge(int index, float share, float error, float size) {
        float sum = errors[2 * index];
        float sizes = errors[2 * index + 1];
        // Two threads can leave the sums out of step, and a rate above 1 would overshoot.
        float rate = Math.min(1, (Math.abs(sum) + Float.MIN_NORMAL) / (sizes + Float.MIN_NORMAL));
        weights[index] += rate * share;
        errors[2 * index] = sum + error;
        errors[2 * index + 1] = sizes + size;
        return rate;
    }

    /** Grows with how often a weight has been used. */
    float use(int index) {
        return errors[2 * index + 1];
    }
}
