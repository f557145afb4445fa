package tilepeg.coach.twenty48.search;

import java.util.EnumMap;
import java.util.Map;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.late.Formation;
import tilepeg.coach.twenty48.late.LateWeights;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Size;

/**
 * The moves of a late board, valued by a {@link LateTree}. That gives chances, which are turned into points as shares of
 * what a usual board with the same tiles goes on to score. One thread's own.
 */
public final class LateSearch implements Search {
    private final NetworkSearch main;
    private final LateTree tree;

    public LateSearch(LateWeights weights, NetworkSearch main) {
        this.main = main;
        tree = new LateTree(weights, main.odds());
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
    public Odds odds() {
        return main.odds();
    }

    @Override
    public Map<Direction, Double> values(Board board, int depth, Deadline limit) {
        tree.begin(limit);
        long bits = Downgrading.toLate(board).orElseThrow();
        double points = main.usualPoints(bits);
        Map<Direction, Double> values = new EnumMap<>(Direction.class);
        for (Direction direction : board.legalMoves()) {
            long slid = Bitboard.slide(bits, direction.ordinal());
            double chance = Formation.isWon(slid) ? 1 : tree.chance(Formation.upright(slid), depth);
            values.put(direction, points * share(bits, direction) * chance);
        }
        return values;
    }

    @Override
    public double outcome(SeenMove step, int depth) {
        tree.begin(Deadline.NEVER);
        long bits = Downgrading.toLate(step.before()).orElseThrow();
        long slid = Bitboard.slide(bits, step.move().ordinal());
        double chance = Formation.isWon(slid)
                ? 1
                : tree.chanceWith(
                        Formation.upright(slid),
                        Formation.upright(slid | NetworkSearch.newTile(step)),
                        step.newTile().value() == 4,
                        depth);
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
}
