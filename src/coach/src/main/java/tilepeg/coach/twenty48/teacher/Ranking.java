package tilepeg.coach.twenty48.teacher;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tilepeg.coach.twenty48.search.Precision;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;

/** How the teacher ranks the moves of a board that has one. It is kept small, since a review holds one for each move. */
public final class Ranking {
    /** A move that gives up no more of the best one's worth is as good. */
    private static final double AS_GOOD = 0.002;
    /** Above this tile the values lie further apart and are less sure, and the margin grows with the largest tile. */
    private static final double SURE_TILE = 512;

    private static final double WIDEST_MARGIN = 0.01;

    private static final double ILLEGAL = -1;

    private final Board board;
    private final Odds odds;
    private final Plan plan;
    private final Precision precision;

    /** By direction. */
    private final double[] values;

    /** Each value, less what its move is charged for straying from the plan. */
    private final double[] worths;

    private final Direction taught;

    private Ranking(Board board, Odds odds, Plan plan, double[] values, Precision precision) {
        this.precision = precision;
        this.board = board;
        this.odds = odds;
        this.plan = plan;
        this.values = values;
        worths = values.clone();
        // Where the best move is known, no other is advised.
        if (precision != Precision.EXACT) {
            legal().forEach(way -> worths[way.ordinal()] *= 1 - PlanCosts.of(board, way, plan, odds));
        }
        taught = legal().max(Comparator.comparingDouble(this::worth)).orElseThrow();
    }

    /** From the search's values. */
    public static Ranking of(Board board, Odds odds, Plan plan, Map<Direction, Double> values, Precision precision) {
        return new Ranking(
                board,
                odds,
                plan,
                Stream.of(Direction.values())
                        .mapToDouble(move -> values.getOrDefault(move, ILLEGAL))
                        .toArray(),
                precision);
    }

    /** The same values, charged by another plan. */
    public Ranking under(Plan other) {
        return new Ranking(board, odds, other, values, precision);
    }

    public Board board() {
        return board;
    }

    public Odds odds() {
        return odds;
    }

    public Plan plan() {
        return plan;
    }

    public Precision precision() {
        return precision;
    }

    /** The value that a legal move gives up beside the search's. */
    public double cost(Direction move) {
        return values[strongest().ordinal()] - values[move.ordinal()];
    }

    /** The teacher's move. */
    public Direction move() {
        return taught;
    }

    /** The search's move. */
    public Direction strongest() {
        return legal().max(Comparator.comparingDouble(move -> values[move.ordinal()]))
                .orElseThrow();
    }

    /** The legal moves, the best first. */
    public List<Direction> moves() {
        return legal().sorted(Comparator.comparingDouble(this::gap)).toList();
    }

    /** The share of the best move's worth that a move gives up. */
    public double gap(Direction move) {
        return 1 - worth(move) / worth(move());
    }

    public boolean isAsGood(Direction move) {
        return gap(move) <= Math.min(WIDEST_MARGIN, AS_GOOD * Math.max(1, board.largestTile() / SURE_TILE));
    }

    /** Whether a move is as good as the teacher's, and gives up next to nothing beside the search's either. */
    public boolean isSound(Direction move) {
        return isAsGood(move)
                && values[move.ordinal()]
                        >= (1 - WIDEST_MARGIN) * values[strongest().ordinal()];
    }

    private double worth(Direction move) {
        return Math.max(0, worths[move.ordinal()]);
    }

    private Stream<Direction> legal() {
        return Stream.of(Direction.values()).filter(move -> values[move.ordinal()] != ILLEGAL);
    }
}
