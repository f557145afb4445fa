package tilepeg.coach.twenty48.search;

import java.util.Arrays;
import tilepeg.coach.twenty48.network.Baseline;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.coach.twenty48.network.Tuples;

/** Values all the moves from a board by the network alone, which is the last level of a search. One thread's own. */
final class Leaves {
    private static final int MOVE_BITS = 2;
    private static final int MOVE_MASK = Bitboard.DIRECTIONS - 1;

    private final Network network;
    private final int[] moves = new int[Bitboard.DIRECTIONS];
    private final int[] places = new int[Bitboard.DIRECTIONS * Tuples.LOOKUPS];
    private final long[] afterstates = new long[Bitboard.DIRECTIONS];
    private final int[] edges = new int[Bitboard.DIRECTIONS];
    private final float[] values = new float[Bitboard.DIRECTIONS];

    Leaves(Network network) {
        this.network = network;
    }

    /** Zero for a move that is not legal. The array is only good until the next call. */
    float[] moveValues(long board) {
        int count = weigh(board);
        float usual = network.usual(board);
        Arrays.fill(values, 0);
        for (int option = 0; option < count; option++) {
            int points = Bitboard.points(board, moves[option]);
            values[moves[option]] = points + Network.value(usual - points, edges[option]);
        }
        return values;
    }

    /** The highest of those values. */
    float bestValue(long board) {
        long best = best(weigh(board));
        float toCome = network.usual(board) + (best >> MOVE_BITS);
        return isHopeless(board, toCome) ? highest(moveValues(board)) : toCome;
    }

    /** The first move that has it, or -1 if there is none. */
    int bestMove(long board) {
        long best = best(weigh(board));
        return isHopeless(board, network.usual(board) + (best >> MOVE_BITS))
                ? firstHighest(moveValues(board))
                : (int) ~best & MOVE_MASK;
    }

    static float highest(float[] values) {
        float most = 0;
        for (float value : values) {
            most = value > most ? value : most;
        }
        return most;
    }

    /** Or -1 if all are zero. */
    static int firstHighest(float[] values) {
        int best = -1;
        float most = 0;
        for (int move = 0; move < values.length; move++) {
            if (values[move] > most) {
                most = values[move];
                best = move;
            }
        }
        return best;
    }

    /** A move's points are a part of what is to come, and need telling apart only where hardly more than they could be is. */
    private static boolean isHopeless(long board, float toCome) {
        return toCome <= Baseline.sum(board) + 1;
    }

    /** Finds the legal moves and their edges, and counts them. It has no branch on the board, which would be taken at random. */
    private int weigh(long board) {
        long transposed = Bitboard.transpose(board);
        int count = 0;
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            // The network is the same however a board is turned, so up and down need not be turned back.
            long lines = move < 2 ? board : transposed;
            long after = Bitboard.slide(lines, move & 1);
            afterstates[count] = after;
            moves[count] = move;
            count += Long.signum(after ^ lines) & 1;
        }
        for (int option = 0; option < count; option++) {
            Network.list(afterstates[option], places, option * Tuples.LOOKUPS);
        }
        for (int option = 0; option < count; option++) {
            edges[option] = network.edge(places, option * Tuples.LOOKUPS);
        }
        return count;
    }

    /** The highest edge, above the complement of its move. */
    private long best(int count) {
        long best = Integer.MIN_VALUE;
        for (int option = 0; option < count; option++) {
            best = Math.max(best, (long) edges[option] << MOVE_BITS | (~moves[option] & MOVE_MASK));
        }
        return best;
    }
}
