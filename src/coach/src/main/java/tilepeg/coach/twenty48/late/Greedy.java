package tilepeg.coach.twenty48.late;

import tilepeg.coach.twenty48.network.Bitboard;

/** Picks a move on an upright board by the late network alone. One thread's own. */
public final class Greedy {
    private final LateWeights weights;
    private final Replies replies = new Replies();
    private final int[] slots = new int[Bitboard.DIRECTIONS * LateTuples.LOOKUPS];
    private int chosen;

    public Greedy(LateWeights weights) {
        this.weights = weights;
    }

    /** The value of the best move. It is 1 if that makes 32768, and 0 if there is none; either ends the game. */
    public float choose(long board) {
        int count = replies.list(board, Formation.disorder(board));
        for (int option = 0; option < count; option++) {
            LateTuples.list(replies.afterstate(option), slots, option * LateTuples.LOOKUPS);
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
        return count > 0 ? share() * LateWeights.chance(most) : replies.wins() ? 1 : 0;
    }

    public boolean hasEnded() {
        return chosen < 0;
    }

    /** What the chosen move leaves, upright. */
    public long afterstate() {
        return replies.afterstate(chosen);
    }

    /** The share of its afterstate's value that the chosen move is worth. */
    public float share() {
        return replies.share();
    }

    public void copySlots(int[] to, int from) {
        System.arraycopy(slots, chosen * LateTuples.LOOKUPS, to, from, LateTuples.LOOKUPS);
    }
}
