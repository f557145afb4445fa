package tilepeg.coach.twenty48.search;

import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Size;

/**
 * The step of expectimax that both networks share: from what a move leaves, over every new tile. Nothing is pruned, and
 * only exact values are kept, so a result never depends on what was searched before. One thread's own.
 */
abstract class BitboardSearch implements Search {
    private final Odds odds;
    private final float fourShare;
    private final Transpositions known = new Transpositions();
    private Deadline deadline = Deadline.NEVER;

    BitboardSearch(Odds odds) {
        this.odds = odds;
        fourShare = (float) odds.chanceOfFour();
    }

    @Override
    public final Odds odds() {
        return odds;
    }

    /** The value of a board's best move, or 0 if it has none. */
    abstract float bestValue(long board, int depth);

    /** The share of its mean over the new tiles that an afterstate is worth. */
    abstract float discount(long after);

    final void searchUntil(Deadline limit) {
        deadline = limit;
    }

    /** For a depth of 2 or more. */
    final float afterstateValue(long after, int depth) {
        float value = known.find(after, depth);
        return value != Transpositions.UNKNOWN ? value : known.keep(after, depth, discount(after) * mean(after, depth));
    }

    /** A board that has only the step's new tile. */
    static long newTile(SeenMove step) {
        return Bitboard.of(Board.empty(Size.CLASSIC).with(step.newTile()));
    }

    private float mean(long after, int depth) {
        if (depth > 2) {
            deadline.check();
        }
        long cells = Bitboard.empties(after);
        float sum = 0;
        for (long rest = cells; rest != 0; rest = Bitboard.withoutLowestBit(rest)) {
            long two = Long.lowestOneBit(rest);
            long four = two << 1;
            sum += (1 - fourShare) * bestValue(after | two, depth - 1) + fourShare * bestValue(after | four, depth - 1);
        }
        return sum / Long.bitCount(cells);
    }
}
