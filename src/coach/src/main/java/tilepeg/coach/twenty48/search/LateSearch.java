package tilepeg.coach.twenty48.search;

import java.util.EnumMap;
import java.util.Map;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.late.Formation;
import tilepeg.coach.twenty48.late.Greedy;
import tilepeg.coach.twenty48.late.LateTuples;
import tilepeg.coach.twenty48.late.LateWeights;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Size;

/**
 * Expectimax with the late network at its leaves. That network gives chances, which are turned into points as shares of
 * what a usual board with the same tiles goes on to score. One thread's own.
 */
public final class LateSearch extends BitboardSearch {
    /** Each level costs a little, so that a merge to 32768 is not put off. */
    private static final float HASTE = 0.9999f;

    private final NetworkSearch main;
    private final LateWeights weights;
    private final Greedy leaves;

    private final int[] slots = new int[LateTuples.LOOKUPS];

    public LateSearch(LateWeights weights, NetworkSearch main) {
        super(main.odds());
        this.main = main;
        this.weights = weights;
        leaves = new Greedy(weights);
    }

    /**
     * Whether a board is 4×4 with a 16384 or more, and its large tiles stand as this search's own play leaves them. The late
     * network has seen few others, and plays them far worse than the main one.
     */
    public static boolean isAtHomeOn(Board board) {
        return board.size().equals(Size.CLASSIC)
                && board.largestTile() >= 1 << Formation.LARGEST
                && Downgrading.toLate(board).stream().map(Formation::upright).anyMatch(Formation::isOrderly);
    }

    @Override
    public Map<Direction, Double> values(Board board, int depth, Deadline limit) {
        searchUntil(limit);
        long bits = Downgrading.toLate(board).orElseThrow();
        double points = main.usualPoints(bits);
        Map<Direction, Double> values = new EnumMap<>(Direction.class);
        for (Direction direction : board.legalMoves()) {
            long slid = Bitboard.slide(bits, direction.ordinal());
            double chance = Formation.isWon(slid) ? 1 : chance(Formation.upright(slid), depth);
            values.put(direction, points * share(bits, direction) * chance);
        }
        return values;
    }

    @Override
    public double outcome(SeenMove step, int depth) {
        searchUntil(Deadline.NEVER);
        long bits = Downgrading.toLate(step.before()).orElseThrow();
        long slid = Bitboard.slide(bits, step.move().ordinal());
        double chance = Formation.isWon(slid)
                ? 1
                : discount(Formation.upright(slid)) * bestValue(Formation.upright(slid | newTile(step)), depth - 1);
        return main.usualPoints(bits) * share(bits, step.move()) * chance;
    }

    @Override
    public int usualDepth(Board board) {
        return main.usualDepth(board);
    }

    private static float share(long board, Direction move) {
        long after = Formation.upright(Bitboard.slide(board, move.ordinal()));
        return Formation.displaces(board, move.ordinal(), after, Formation.disorder(Formation.upright(board)))
                ? Formation.DISPLACED
                : 1;
    }

    private float chance(long after, int depth) {
        if (depth == 1) {
            LateTuples.list(after, slots, 0);
            return Math.max(Float.MIN_NORMAL, LateWeights.chance(weights.sum(slots, 0)));
        }
        return afterstateValue(after, depth);
    }

    @Override
    float discount(long after) {
        return HASTE * Formation.afterCharges(after);
    }

    /** As in training, a move that shifts the corner's row is looked at only if there is no other. */
    @Override
    float bestValue(long board, int depth) {
        if (depth == 1) {
            return leaves.choose(board);
        }
        float most = bestValue(board, depth, false);
        return most > 0 ? most : Formation.DISPLACED * bestValue(board, depth, true);
    }

    private float bestValue(long board, int depth, boolean displacing) {
        int disorder = Formation.disorder(board);
        float most = 0;
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            long slid = Bitboard.slide(board, move);
            if (Formation.isWon(slid)) {
                return 1;
            }
            long after = Formation.upright(slid);
            if (slid != board && Formation.displaces(board, move, after, disorder) == displacing) {
                most = Math.max(most, chance(after, depth));
            }
        }
        return most;
    }
}
