package tilepeg.coach.twenty48.search;

import java.util.Arrays;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.coach.twenty48.network.Tuples;

/** Values all the moves from a board by the network alone, which is the last level of a search. One thread's own. */
final class Leaves {
    private final Network network;
    private final int[] moves = new int[Bitboard.DIRECTIONS];
    private final int[] places = new int[Bitboard.DIRECTIONS * Tuples.LOOKUPS];
    private final float[] edges = new float[Bitboard.DIRECTIONS];
    private final float[] values = new float[Bitboard.DIRECTIONS];

    Leaves(Network network) {
        this.network = network;
    }

    /** Zero for a move that is not legal. The array is only good until the next call. */
    float[] moveValues(long board) {
        int count = 0;
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            long after = Bitboard.slide(board, move);
            if (after != board) {
                Network.list(after, places, count * Tuples.LOOKUPS);
                moves[count++] = move;
            }
        }
        float usual = network.usual(board);
        for (int option = 0; option < count; option++) {
            edges[option] = network.edge(places, option * Tuples.LOOKUPS);
        }
        Arrays.fill(values, 0);
        for (int option = 0; option < count; option++) {
            int points = Bitboard.points(board, moves[option]);
            values[moves[option]] = points + Network.value(usual - points, edges[option]);
        }
        return values;
    }
}
