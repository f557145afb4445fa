package tilepeg.coach.twenty48.training;

import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.coach.twenty48.network.Planes;
import tilepeg.coach.twenty48.network.SmallTuples;
import tilepeg.coach.twenty48.network.Tuples;

/** Finds the move that a model in training likes best, and keeps what it found until the next board. One thread's own. */
final class MoveChooser {
    /**
     * In the model's own games, a move that the small tables alone put this many points behind is all but never the best.
     * Its large weights are seldom used, so looking them up would cause most of the cache misses.
     */
    static final float HOPELESS_POINTS = 10_000;

    private static final int LEAST_STEERED_TILE = 256;

    private final Estimator estimator;
    private final long[] afterstates = new long[Bitboard.DIRECTIONS];
    private final long[] planes = new long[Bitboard.DIRECTIONS];
    private final float[] edges = new float[Bitboard.DIRECTIONS];
    private final int[] smallIndices = new int[Bitboard.DIRECTIONS * SmallTuples.LOOKUPS];
    private final int[] contenders = new int[Bitboard.DIRECTIONS];
    private final int[] largeIndices = new int[Bitboard.DIRECTIONS * Tuples.LOOKUPS];
    private final int[] entries = new int[largeIndices.length];
    private int chosenPlace;

    MoveChooser(Estimator estimator) {
        this.estimator = estimator;
    }

    /**
     * Chooses a move, and says whether there is one.
     *
     * @param margin how far behind by the small tables a move may be, and still be looked up in the large ones
     */
    boolean choose(long board, float margin, float cornerPoints) {
        int count = shortlist(board, margin);
        estimator.fetch(largeIndices, entries, count * Tuples.LOOKUPS);
        float most = Float.NEGATIVE_INFINITY;
        for (int place = 0; place < count; place++) {
            int option = contenders[place];
            edges[option] += Estimator.fetchedEdge(entries, place * Tuples.LOOKUPS);
            float worth = edges[option] - (cornerPoints > 0 && !isCornered(afterstates[option]) ? cornerPoints : 0);
            if (worth > most) {
                most = worth;
                chosenPlace = place;
            }
        }
        return count > 0;
    }

    long afterstate() {
        return afterstates[contenders[chosenPlace]];
    }

    float edge() {
        return edges[contenders[chosenPlace]];
    }

    /** Writes the indices of the chosen afterstate's large weights, and then those of its small ones. */
    void copyIndices(int[] indices, int from) {
        System.arraycopy(largeIndices, chosenPlace * Tuples.LOOKUPS, indices, from, Tuples.LOOKUPS);
        System.arraycopy(
                smallIndices,
                contenders[chosenPlace] * SmallTuples.LOOKUPS,
                indices,
                from + Tuples.LOOKUPS,
                SmallTuples.LOOKUPS);
    }

    private int shortlist(long board, float margin) {
        int options = 0;
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            afterstates[options] = Bitboard.slide(board, move);
            options += afterstates[options] == board ? 0 : 1;
        }
        for (int option = 0; option < options; option++) {
            planes[option] = Planes.of(afterstates[option]);
            SmallTuples.list(planes[option], smallIndices, option * SmallTuples.LOOKUPS);
        }
        float most = Float.NEGATIVE_INFINITY;
        for (int option = 0; option < options; option++) {
            edges[option] = estimator.smallEdge(smallIndices, option * SmallTuples.LOOKUPS);
            most = Math.max(most, edges[option]);
        }
        int count = 0;
        for (int option = 0; option < options; option++) {
            if (edges[option] >= most - margin) {
                Tuples.list(planes[option], largeIndices, count * Tuples.LOOKUPS);
                contenders[count++] = option;
            }
        }
        return count;
    }

    private static boolean isCornered(long board) {
        return Bitboard.tiles(board) < LEAST_STEERED_TILE || Bitboard.hasLargestInACorner(board);
    }
}
