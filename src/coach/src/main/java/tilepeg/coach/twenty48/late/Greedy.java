package tilepeg.coach.twenty48.late;

import tilepeg.coach.twenty48.network.Bitboard;

/** Picks a move on an upright board by the late network alone. It shifts the corner's row only if it must. One thread's own. */
public final class Greedy {
    private final LateWeights weights;
    private final long[] afterstates = new long[Bitboard.DIRECTIONS];
    private final int[] slots = new int[Bitboard.DIRECTIONS * LateTuples.LOOKUPS];
    private int chosen;
    private boolean displaced;

    public Greedy(LateWeights weights) {
        this.weights = weights;
    }

    /** The value of the best move. It is 1 if that makes 32768, and 0 if there is none; either ends the game. */
    public float choose(long board) {
        int disorder = Formation.disorder(board);
        int count = 0;
        displaced = true;
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            long slid = Bitboard.slide(board, move);
            if (slid == board) {
                continue;
            }
            if (Formation.isWon(slid)) {
                chosen = -1;
                return 1;
            }
            long after = Formation.upright(slid);
            boolean displaces = Formation.displaces(board, move, after, disorder);
            if (displaced && !displaces) {
                displaced = false;
                count = 0;
            }
            if (displaces == displaced) {
                afterstates[count++] = after;
            }
        }
        for (int option = 0; option < count; option++) {
            LateTuples.list(afterstates[option], slots, option * LateTuples.LOOKUPS);
        }
        chosen = -1;
        float most = Float.NEGATIVE_INFINITY;
        for (int option = 0; option < count; option++) {
            float sum = weights.sum(slots, option * LateTuples.LOOKUPS);
            if (sum > most) {
                most = sum;
                chosen = option;
            }
        }
        return count == 0 ? 0 : share() * LateWeights.chance(most);
    }

    public boolean hasEnded() {
        return chosen < 0;
    }

    /** What the chosen move leaves, upright. */
    public long afterstate() {
        return afterstates[chosen];
    }

    /** The share of its afterstate's value that the chosen move is worth. */
    public float share() {
        return displaced ? Formation.DISPLACED : 1;
    }

    public void copySlots(int[] to, int from) {
        System.arraycopy(slots, chosen * LateTuples.LOOKUPS, to, from, LateTuples.LOOKUPS);
    }
}
