package tilepeg.coach.twenty48.search;

import java.util.EnumMap;
import java.util.Map;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;

/**
 * Expectimax on a bitboard, with the network at its leaves. Nothing is pruned, and the transposition tables hold only
 * exact values, so a result never depends on what was searched before. One thread's own.
 */
public final class NetworkSearch implements Search {
    static final int USUAL_DEPTH = 3;
    private static final int TABLE_BITS = 13;
    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    /** Halving tiles above a gap lower than this would bring them among the tiles that change with every move. */
    private static final int LOWEST_GAP = 7;

    private final Leaves leaves;
    private final Odds odds;
    private final float fourShare;
    private final float[][] valuesByDepth = new float[Lookahead.DEEPEST + 1][Bitboard.DIRECTIONS];

    /** For each depth: afterstates, each followed by the bits of its value. */
    private final long[][] tables = new long[Lookahead.DEEPEST + 1][0];

    private Deadline deadline = Deadline.NEVER;

    public NetworkSearch(Network network, Odds odds) {
        leaves = new Leaves(network);
        this.odds = odds;
        fourShare = (float) odds.chanceOfFour();
    }

    @Override
    public Odds odds() {
        return odds;
    }

    /** Whether a board is 4×4, with no tile past what the network knows. */
    public static boolean knows(Board board) {
        int largest = 0;
        for (int cell = 0; cell < Bitboard.CELLS && board.size() == Board.CLASSIC_SIZE; cell++) {
            largest += board.exponent(cell / 4, cell % 4) == Bitboard.LARGEST_EXPONENT ? 1 : 0;
        }
        return board.size() == Board.CLASSIC_SIZE
                && board.largestTile() <= (1 << Bitboard.LARGEST_EXPONENT)
                && largest <= 1;
    }

    @Override
    public Map<Direction, Double> values(Board board, int depth, Deadline limit) {
        deadline = limit;
        long bits = downgraded(Bitboard.of(board));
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
        long before = Bitboard.of(step.before());
        long newTile = Bitboard.of(step.after()) ^ Bitboard.slide(before, move);
        // The next board may be downgraded otherwise, and the jump in its value would pass for luck.
        long bits = downgraded(before);
        return Bitboard.points(bits, move) + bestValue(Bitboard.slide(bits, move) | newTile, depth - 1);
    }

    /** Deeper where no move leaves more than two cells free: the network is least sure there, and the tree is narrow. */
    @Override
    public int usualDepth(Board board) {
        long bits = Bitboard.of(board);
        int room = 0;
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            room = Math.max(room, Long.bitCount(Bitboard.empties(Bitboard.slide(bits, move))));
        }
        return USUAL_DEPTH + (room == 1 ? 2 : room == 2 ? 1 : 0);
    }

    /** The best direction, or -1 if there is none. */
    public int best(long board, int depth, Deadline limit) {
        deadline = limit;
        float[] values = moveValues(downgraded(board), depth);
        int best = -1;
        float most = 0;
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            if (values[move] > most) {
                most = values[move];
                best = move;
            }
        }
        return best;
    }

    /**
     * Tile downgrading (Guei, Chen and Wu, 2022). The network has seen little of 16384 and up, so every tile above the largest
     * missing one is halved, which leaves the same problem in tiles that it knows well.
     */
    private static long downgraded(long board) {
        // Setting each cell's lowest bit makes 16384 and 32768, and no other tile, all ones.
        long lowestBitsSet = board | Bitboard.empties(0);
        long hugeTiles = Bitboard.empties(~lowestBitsSet);
        if (hugeTiles == 0) {
            return board;
        }
        int tiles = Bitboard.tiles(board);
        int belowLargest = Integer.highestOneBit(tiles) - 1;
        int missing = ~tiles & belowLargest;
        int gap = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(missing);
        if (gap < LOWEST_GAP) {
            return board;
        }
        long halved = board;
        for (int cell = 0; cell < Bitboard.CELLS; cell++) {
            halved -= Bitboard.exponent(board, cell) > gap ? Bitboard.inCell(1, cell) : 0;
        }
        return downgraded(halved);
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

    private float afterstateValue(long after, int depth) {
        long[] table = tables[depth];
        if (table.length == 0) {
            int entries = 1 << (TABLE_BITS + Math.min(depth - 1, 3));
            table = new long[2 * entries];
            tables[depth] = table;
        }
        int hash = (int) ((after * HASH_MULTIPLIER) >>> 40);
        int evenSlots = table.length - 2;
        int slot = hash & evenSlots;
        if (table[slot] != after) {
            // Never zero, or a move that loses at once would pass for one that is not legal.
            float value = Math.max(Float.MIN_NORMAL, expectation(after, depth));
            table[slot] = after;
            table[slot + 1] = Float.floatToRawIntBits(value);
        }
        return Float.intBitsToFloat((int) table[slot + 1]);
    }

    private float expectation(long after, int depth) {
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

    private float bestValue(long board, int depth) {
        float most = 0;
        for (float value : moveValues(board, depth)) {
            most = value > most ? value : most;
        }
        return most;
    }
}
