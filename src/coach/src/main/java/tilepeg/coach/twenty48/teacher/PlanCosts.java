package tilepeg.coach.twenty48.teacher;

import java.util.List;
import java.util.function.ToDoubleFunction;
import tilepeg.coach.twenty48.flaws.Shape;
import tilepeg.coach.twenty48.search.Spawns;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Shift;

/** What the teacher charges a move for straying from a plan, as a share of the move's value. */
final class PlanCosts {
    private static final double NO_CORNER = 0.08;
    /** On top of that, for the chance that the next move cannot bring the tile home. */
    private static final double NO_WAY_BACK = 0.04;
    /** A smaller tile is charged less of that: it is not worth the unused direction, since the next one can be made at home. */
    private static final double WORTH_FETCHING = 256;

    private static final double STEP_FROM_HOME = 0.005;
    private static final double OTHER_CORNER = 0.02;
    private static final double FORCED_OUT = 0.05;
    private static final double DISORDER = 0.01;
    private static final double UNUSED_DIRECTION = 0.02;
    /** The rest only break ties, toward the move that a person would think of. */
    private static final double AWAY_FROM_CORNER = 0.0005;

    private static final double MERGE = 0.001;
    private static final double MERGE_OF_THE_LARGEST = 0.01;

    /** Smaller tiles need no place on the home edge. */
    private static final long LEAST_ORDERED = 16;

    /** With so few free cells, value that is given up is mostly safety, and so the plan counts for less. */
    private static final int TIGHT = 2;

    private static final double WHEN_TIGHT = 0.6;

    /** With more free cells, which only a large board has, one new tile that is out of the way stands for them all. */
    private static final int MOST_CELLS_TRIED = 15;

    private PlanCosts() {}

    static double of(Board board, Direction move, Plan plan, Odds odds) {
        Shift shift = board.shift(move);
        Board after = shift.board();
        double direction = move == plan.unused()
                ? UNUSED_DIRECTION
                : move == plan.toCorner().opposite() ? AWAY_FROM_CORNER : 0;
        double merges = MERGE * (after.emptyCells() - board.emptyCells())
                + MERGE_OF_THE_LARGEST * Math.min(1, shift.points() / (2.0 * board.largestTile()));
        double straying = direction + corner(after, plan, odds) + DISORDER * disorder(after, plan);
        return (board.emptyCells() <= TIGHT ? WHEN_TIGHT : 1) * straying - merges;
    }

    private static double corner(Board after, Plan plan, Odds odds) {
        if (!plan.holdsCorner(after) && !new Shape(after).heldCorners().isEmpty()) {
            return OTHER_CORNER;
        }
        ToDoubleFunction<Board> away = next -> plan.canHoldCorner(next) || !next.hasMove() ? 0 : 1;
        double awayNext = after.emptyCells() > MOST_CELLS_TRIED
                ? away.applyAsDouble(after.with(plan.furthestFreeCell(after), 2))
                : Spawns.expect(after, odds, away);
        return plan.holdsCorner(after)
                ? FORCED_OUT * awayNext
                : NO_CORNER
                        + NO_WAY_BACK * Math.min(1, after.largestTile() / WORTH_FETCHING) * awayNext
                        + STEP_FROM_HOME * plan.stepsFromHome(after);
    }

    /** Counts the cells of the home edge that lack the tile that belongs there, the more the nearer they are to the corner. */
    private static double disorder(Board board, Plan plan) {
        List<Cell> edge = plan.edge(board.size());
        List<Long> due = new Shape(board).largest(edge.size());
        double disorder = 0;
        for (int along = 1; along < edge.size(); along++) {
            if (due.get(along) >= LEAST_ORDERED && board.value(edge.get(along)) < due.get(along)) {
                disorder += 1.0 / along;
            }
        }
        return disorder;
    }
}
