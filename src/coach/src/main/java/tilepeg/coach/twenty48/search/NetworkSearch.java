package tilepeg.coach.twenty48.search;

import java.util.EnumMap;
import java.util.Map;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Size;

/** Expectimax with the main network at its leaves. Nothing is pruned, so a result never depends on what was searched before. One thread's own. */
public final class NetworkSearch implements Search {
    static final int USUAL_DEPTH = 3;

    private final Network network;
    private final Odds odds;
    private final float fourShare;
    private final Leaves leaves;
    private final Transpositions known = new Transpositions();

    private final float[][] valuesByDepth = new float[Lookahead.DEEPEST + 1][Bitboard.DIRECTIONS];

    private Deadline deadline = Deadline.NEVER;

    public NetworkSearch(Network network, Odds odds) {
        this.odds = odds;
        fourShare = (float) odds.chanceOfFour();
        this.network = network;
        leaves = new Leaves(network);
    }

    /** Whether a board is 4×4, and its tiles fit in a bitboard. */
    public static boolean knows(Board board) {
        return board.size().equals(Size.CLASSIC)
                && Downgrading.toBitboard(board).isPresent();
    }

    @Override
    public Odds odds() {
        return odds;
    }

    @Override
    public Map<Direction, Double> values(Board board, int depth, Deadline limit) {
        deadline = limit;
        long bits = downgraded(board);
        float[] found = moveValues(bits, depth);
        Map<Direction, Double> values = new EnumMap<>(Direction.class);
        for (Direction direction : Direction.values()) {
            if (found[direction.ordinal()] > 0) {
                values.put(direction, (double) found[direction.ordinal()]);
            }
        }
        return values;
    }

    @Override
    public double outcome(SeenMove step, int depth) {
        deadline = Deadline.NEVER;
        int move = step.move().ordinal();

        // The next board may be downgraded otherwise, and the jump in its value would pass for luck.
        long bits = downgraded(step.before());
        return Bitboard.points(bits, move) + bestValue(Bitboard.slide(bits, move) | newTile(step), depth - 1);
    }

    /** Deeper where no move leaves more than two cells free: the network is least sure there, and the tree is narrow. */
    @Override
    public int usualDepth(Board board) {
        long bits = downgraded(board);
        int room = 0;
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            room = Math.max(room, Bitboard.free(Bitboard.slide(bits, move)));
        }
        return USUAL_DEPTH + (room == 1 ? 2 : room == 2 ? 1 : 0);
    }

    /** The best direction, or -1 if there is none. */
    public int best(long board, int depth, Deadline limit) {
        deadline = limit;
        long bits = Downgrading.belowLate(board);
        return depth == 1 ? leaves.bestMove(bits) : Leaves.firstHighest(moveValues(bits, depth));
    }

    /** The points still to come from a usual board with the same tiles. */
    float usualPoints(long board) {
        return Network.value(network.usual(Downgrading.belowLate(board)), 0);
    }

    private static long downgraded(Board board) {
        return Downgrading.belowLate(Downgrading.toBitboard(board).orElseThrow());
    }

    /** Zero for a move that is not legal. The array is only good until the next call. */
    private float[] moveValues(long board, int depth) {
        if (depth == 1) {
            return leaves.moveValues(board);
        }
        float[] values = valuesByDepth[depth];
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            long after = Bitboard.slide(board, move);
            values[move] = after == board ? 0 : Bitboard.points(board, move) + afterstateValue(after, depth);
        }
        return values;
    }

    /** A board that has only the step's new tile. */
    static long newTile(SeenMove step) {
        return Bitboard.of(Board.empty(Size.CLASSIC).with(step.newTile()));
    }

    /** Never zero, or a move that loses at once would pass for one that is not legal. */
    private float afterstateValue(long after, int depth) {
        float value = known.find(after, depth);
        return Float.isNaN(value) ? known.keep(after, depth, Math.max(Float.MIN_NORMAL, mean(after, depth))) : value;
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

    /** Zero if the board has no move. */
    private float bestValue(long board, int depth) {
        return depth == 1 ? leaves.bestValue(board) : Leaves.highest(moveValues(board, depth));
    }
}
