package tilepeg.coach.twenty48.training;

import tilepeg.coach.twenty48.network.SmallTuples;
import tilepeg.coach.twenty48.network.Tuples;

/**
 * One thread's way of reading and changing a model. Threads share the large tables without locks, since a lost update now
 * and then does no harm. Each has a copy of the small ones: their few busy entries would go back and forth between the
 * cores' caches, and two threads would be hardly faster than one.
 */
final class Estimator {
    static final int INDICES = Tuples.LOOKUPS + SmallTuples.LOOKUPS;

    private static final float BASELINE_RATE = 0.002f;

    private final Model model;
    private final int threads;
    private final int[] small;
    private final int[] smallAtLastExchange;

    Estimator(Model model, int threads) {
        this.model = model;
        this.threads = threads;
        small = model.small.clone();
        smallAtLastExchange = small.clone();
    }

    double baseline(int slot) {
        return model.baseline[slot];
    }

    /** How many points better than usual an afterstate is, whose large and then small indices start at the given place. */
    float edge(int[] indices, int from) {
        return sum(model.large, indices, from, Tuples.LOOKUPS) + smallEdge(indices, from + Tuples.LOOKUPS);
    }

    float smallEdge(int[] indices, int from) {
        return sum(small, indices, from, SmallTuples.LOOKUPS);
    }

    /** Looks up so many large entries. The loop does nothing else, so that many of its cache misses are under way at once. */
    void fetch(int[] indices, int[] entries, int count) {
        int[] large = model.large;
        for (int at = 0; at < count; at++) {
            entries[at] = large[indices[at]];
        }
    }

    /** The large weights' part of an afterstate's edge. */
    static float fetchedEdge(int[] entries, int from) {
        int units = 0;
        for (int at = 0; at < Tuples.LOOKUPS; at++) {
            units += Model.units(entries[from + at]);
        }
        return units / Model.UNITS_PER_POINT;
    }

    /** Takes an afterstate's error off its weights at the given rates, and returns how far that moved its value. */
    float learn(int[] indices, int from, float error, float[] rates, int dice) {
        float unitsPerTable = error * Model.UNITS_PER_POINT / 2;
        int moved = nudge(model.large, indices, from, Tuples.LOOKUPS, unitsPerTable, rates, dice)
                + nudge(small, indices, from + Tuples.LOOKUPS, SmallTuples.LOOKUPS, unitsPerTable, rates, dice);
        return moved / Model.UNITS_PER_POINT;
    }

    void learnBaseline(int slot, float error) {
        model.baseline[slot] += BASELINE_RATE * error;
    }

    /**
     * Gives the model what the small tables have learnt, and takes up what the other threads gave. The changes are
     * averaged, since the threads often correct the same error, and their sum would overshoot.
     */
    void exchange() {
        synchronized (model) {
            for (int index = 0; index < small.length; index++) {
                if (small[index] != smallAtLastExchange[index]) {
                    int change = Model.units(small[index]) - Model.units(smallAtLastExchange[index]);
                    int rise = Math.max(0, Model.level(small[index]) - Model.level(model.small[index]));
                    model.small[index] += Model.entry(change / threads, rise);
                }
            }
            System.arraycopy(model.small, 0, small, 0, small.length);
        }
        System.arraycopy(small, 0, smallAtLastExchange, 0, small.length);
    }

    private static float sum(int[] table, int[] indices, int from, int count) {
        int units = 0;
        for (int at = 0; at < count; at++) {
            units += Model.units(table[indices[from + at]]);
        }
        return units / Model.UNITS_PER_POINT;
    }

    private static int nudge(int[] table, int[] indices, int from, int count, float units, float[] rates, int dice) {
        float share = units / count;
        float rounding = Math.copySign(0.5f, share);
        int moved = 0;
        for (int at = 0; at < count; at++) {
            int index = indices[from + at];
            int entry = table[index];
            int step = (int) (rates[Model.level(entry)] * share + rounding);
            int rise = VisitCount.rise(Model.level(entry), dice);
            table[index] = entry + Model.entry(step, rise);
            moved += step;
        }
        return moved;
    }
}
