package tilepeg.coach.twenty48.search;

import java.util.stream.Stream;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.late.Formation;
import tilepeg.coach.twenty48.late.LateTuples;
import tilepeg.coach.twenty48.late.LateWeights;
import tilepeg.coach.twenty48.late.Replies;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.twenty48.Odds;

/**
 * Expectimax over upright boards, with the late network at its leaves. It goes deep for little: a 4 counts as two levels, as it
 * does in the sum of the tiles, so a board is met at one depth only; and a reply that the network finds clearly worse than another is
 * not followed. A value never depends on what was searched before. One thread's own.
 */
final class LateTree {
    /** Each level costs a little, so that a merge to 32768 is not put off. */
    private static final float HASTE = 0.9999f;

    /** A reply is followed if its odds are at least about nine tenths of the best one's. */
    private static final float MARGIN = 0.1f;

    private final LateWeights weights;
    private final float fourShare;
    private final Transpositions known = new Transpositions();
    private final Transpositions leaves = new Transpositions();
    private final int[] slots = new int[LateTuples.LOOKUPS];
    private final Replies[] repliesByDepth =
            Stream.generate(Replies::new).limit(Transpositions.DEEPEST + 1).toArray(Replies[]::new);
    private final float[][] sumsByDepth = new float[Transpositions.DEEPEST + 1][Bitboard.DIRECTIONS];
    private Deadline deadline = Deadline.NEVER;
    private int expanded;

    LateTree(LateWeights weights, Odds odds) {
        this.weights = weights;
        fourShare = (float) odds.chanceOfFour();
    }

    /** Begins afresh, so that {@link #expanded} does not depend on earlier searches either. */
    void begin(Deadline limit) {
        deadline = limit;
        known.forget();
        expanded = 0;
    }

    /** How many afterstates it has looked beyond. */
    int expanded() {
        return expanded;
    }

    /** The value of an afterstate, which is never zero. */
    float chance(long after, int depth) {
        if (depth <= 1) {
            return Math.max(Float.MIN_NORMAL, LateWeights.chance(sum(after)));
        }
        float value = known.find(after, depth);
        return Float.isNaN(value) ? known.keep(after, depth, Math.max(Float.MIN_NORMAL, mean(after, depth))) : value;
    }

    /** The same once its new tile has made the next board. */
    float chanceWith(long after, long next, boolean isFour, int depth) {
        return kept(after) * withTile(next, isFour, depth);
    }

    private static float kept(long after) {
        return HASTE * Formation.afterCharges(after);
    }

    private float withTile(long next, boolean isFour, int depth) {
        return bestValue(next, depth - (isFour ? 2 : 1));
    }

    private float mean(long after, int depth) {
        if (depth > 2) {
            deadline.check();
        }
        expanded++;
        long cells = Bitboard.empties(after);
        float sum = 0;
        for (long rest = cells; rest != 0; rest = Bitboard.withoutLowestBit(rest)) {
            long two = Long.lowestOneBit(rest);
            sum += (1 - fourShare) * withTile(after | two, false, depth)
                    + fourShare * withTile(after | (two << 1), true, depth);
        }
        return kept(after) * sum / Long.bitCount(cells);
    }

    private float bestValue(long board, int depth) {
        Replies replies = repliesByDepth[Math.max(1, depth)];
        int count = replies.list(board, Formation.disorder(board));
        if (count == 0) {
            return replies.wins() ? 1 : 0;
        }
        if (count == 1) {
            return replies.share() * chance(replies.afterstate(0), depth);
        }
        float[] sums = sumsByDepth[Math.max(1, depth)];
        float highest = Float.NEGATIVE_INFINITY;
        for (int reply = 0; reply < count; reply++) {
            sums[reply] = sum(replies.afterstate(reply));
            highest = Math.max(highest, sums[reply]);
        }
        if (depth <= 1) {
            return replies.share() * LateWeights.chance(highest);
        }
        float most = 0;
        for (int reply = 0; reply < count; reply++) {
            most = sums[reply] >= highest - MARGIN ? Math.max(most, chance(replies.afterstate(reply), depth)) : most;
        }
        return replies.share() * most;
    }

    private float sum(long after) {
        float sum = leaves.find(after, 1);
        if (Float.isNaN(sum)) {
            LateTuples.list(after, slots, 0);
            return leaves.keep(after, 1, weights.sum(slots, 0));
        }
        return sum;
    }
}
