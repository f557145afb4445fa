package tilepeg.coach.twenty48.network;

import java.io.IOException;
import java.io.InputStream;

/** The trained network: how many points are still to come from a 4×4 afterstate. Immutable, and 100 MB. */
public final class Network {
    /** Weights are shorts, which halves the cache that their lookups need. */
    public static final float POINTS_PER_UNIT = 4;

    /** Weights lie in blocks of 256. A quarter of the blocks learnt nothing of their own, and those share their places. */
    static final int BLOCK_BITS = 8;

    static final int BLOCK_WEIGHTS = 1 << BLOCK_BITS;

    private final float[] baseline;

    /** For each block, what to add to an index to get its place among the weights. Empty if each is at its own index. */
    private final int[] shifts;

    private final short[] weights;

    Network(float[] baseline, int[] shifts, short[] weights) {
        this.baseline = baseline;
        this.shifts = shifts;
        this.weights = weights;
    }

    /** Loads the weights that ship with the app. */
    public static Network shipped() {
        return WeightsFile.shipped(Network.class, "weights.bin", WeightsReader::read);
    }

    /**
     * Loads weights, which a message calls by the given name: a path or a phrase.
     *
     * @throws BadInputException if they are damaged
     */
    public static Network read(InputStream in, Object name) throws IOException {
        return WeightsFile.read(in, name, WeightsReader::read);
    }

    /** The same network with no blocks shared, for long runs: 134 MB, and about a quarter faster. */
    public Network spreadOut() {
        if (shifts.length == 0) {
            return this;
        }
        short[] spread = new short[Tuples.WEIGHTS];
        for (int block = 0; block < shifts.length; block++) {
            int first = block * BLOCK_WEIGHTS;
            System.arraycopy(weights, first + shifts[block], spread, first, BLOCK_WEIGHTS);
        }
        return new Network(baseline, new int[0], spread);
    }

    /** The points still to come from a usual board with the same tiles. */
    public float usual(long board) {
        return baseline[Baseline.slot(board)] - Baseline.scored(board);
    }

    /**
     * Looks up the weights at so many indices. The loop does nothing else, so that the processor has many of its cache
     * misses under way at once.
     */
    public void fetch(int[] indices, int[] found, int count) {
        if (shifts.length == 0) {
            for (int at = 0; at < count; at++) {
                found[at] = weights[indices[at]];
            }
            return;
        }
        for (int at = 0; at < count; at++) {
            int index = indices[at];
            found[at] = weights[index + shifts[index >>> BLOCK_BITS]];
        }
    }

    /** How many points better than usual an afterstate is, whose fetched weights start at the given place. */
    public static float edge(int[] found, int from) {
        int units = 0;
        for (int at = 0; at < Tuples.LOOKUPS; at++) {
            units += found[from + at];
        }
        return units * POINTS_PER_UNIT;
    }

    /** An afterstate's value: always positive, so that any move is better than none, and a share of it means something. */
    public static float value(float usual, float edge) {
        float points = usual + edge;
        return points >= 1 ? points : 1 / (2 - points);
    }
}
