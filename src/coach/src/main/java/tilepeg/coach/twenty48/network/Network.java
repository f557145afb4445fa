package tilepeg.coach.twenty48.network;

import java.io.IOException;
import java.io.InputStream;

/** The trained network: how many points are still to come from a 4×4 afterstate. Immutable, and 80 MB. */
public final class Network {
    /** Weights are shorts, which halves the cache that their lookups need. */
    public static final int POINTS_PER_UNIT = 4;

    private final float[] baseline;

    /** At their {@link Places}. */
    private final short[] weights;

    Network(float[] baseline, short[] weights) {
        this.baseline = baseline;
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

    /** The points still to come from a usual board with the same tiles. */
    public float usual(long board) {
        return baseline[Baseline.slot(board)] - Baseline.scored(board);
    }

    /** Writes the places of an afterstate's {@link Tuples#LOOKUPS} weights. Listing several first lets their cache misses overlap. */
    public static void list(long afterstate, int[] places, int from) {
        Places.list(afterstate, places, from);
    }

    /** How many points better than usual an afterstate is, whose places are listed from the given one. */
    public int edge(int[] places, int from) {
        // Spelt out, since the upkeep of so short a loop would take a fifth of a search's time.
        return (seven(places, from) + seven(places, from + 7) + seven(places, from + 14) + seven(places, from + 21))
                * POINTS_PER_UNIT;
    }

    private int seven(int[] places, int at) {
        return weights[places[at]]
                + weights[places[at + 1]]
                + weights[places[at + 2]]
                + weights[places[at + 3]]
                + weights[places[at + 4]]
                + weights[places[at + 5]]
                + weights[places[at + 6]];
    }

    /** An afterstate's value: always positive, so that any move is better than none, and a share of it means something. */
    public static float value(float usual, float edge) {
        float points = usual + edge;
        return points >= 1 ? points : 1 / (2 - points);
    }
}
