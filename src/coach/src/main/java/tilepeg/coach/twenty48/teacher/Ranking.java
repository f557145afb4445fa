package tilepeg.coach.twenty48.teacher;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;

/**
 * How the teacher ranks the moves of a board that has one.
 *
 * @param worths each move's value, less what it is charged for straying from the plan
 */
public record Ranking(Board board, Odds odds, Plan plan, Map<Direction, Double> values, Map<Direction, Double> worths) {
    /** A move that gives up no more of the best one's worth is as good. */
    private static final double AS_GOOD = 0.002;
    /** Above this tile the values lie further apart and are less sure, and the margin grows with the largest tile. */
    private static final double SURE_TILE = 512;

    private static final double WIDEST_MARGIN = 0.01;

    /** From the search's values. */
    public static Ranking of(Board board, Odds odds, Plan plan, Map<Direction, Double> values) {
        Map<Direction, Double> worths = new EnumMap<>(Direction.class);
        values.forEach((move, value) -> worths.put(move, value * (1 - PlanCosts.of(board, move, plan, odds))));
        return new Ranking(board, odds, plan, values, worths);
    }

    /** The same values, charged by another plan. */
    public Ranking under(Plan other) {
        return of(board, odds, other, values);
    }

    /** The teacher's move. */
    public Direction move() {
        return MoveHint.best(worths).orElseThrow();
    }

    /** The legal moves, the best first. */
    public List<Direction> moves() {
        return worths.keySet().stream()
                .sorted(Comparator.comparingDouble(this::gap))
                .toList();
    }

    /** The share of the best move's worth that a move gives up. */
    public double gap(Direction move) {
        return MoveHint.loss(worths, move);
    }

    public boolean isAsGood(Direction move) {
        return gap(move) <= Math.min(WIDEST_MARGIN, AS_GOOD * Math.max(1, board.largestTile() / SURE_TILE));
    }
}
