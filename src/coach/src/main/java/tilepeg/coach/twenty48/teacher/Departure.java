package tilepeg.coach.twenty48.teacher;

import java.util.Optional;
import java.util.stream.Stream;
import tilepeg.coach.twenty48.flaws.Comparison;
import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.coach.twenty48.search.Precision;
import tilepeg.coach.twenty48.search.Spawns;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;

/**
 * What a move gives up of the plan, why, and how to get it back.
 *
 * @param tile the largest, before the move
 * @param instead the best move that keeps the plan, and what is wrong with it; none if there is no such move
 * @param wayBack the next move that mends it after half of the new tiles or more
 */
public record Departure(Kind kind, long tile, Optional<Rejected> instead, Optional<Direction> wayBack) {
    /** With smaller tiles there is nothing yet to give up. */
    private static final long LEAST_TILE = 16;

    /** What is given up. */
    public enum Kind {
        /** The largest tile was in the home corner, and the move shifts it. */
        CORNER,
        /** The move makes a new largest tile, away from the home corner, where the old one stays. */
        OUTGROWN,
        /** It is the direction that the plan leaves alone. */
        DIRECTION
    }

    /** A move that was not advised. */
    public record Rejected(Direction move, Flaw flaw) {}

    /** Nothing if a legal move keeps the plan. */
    public static Optional<Departure> of(Ranking ranking, Direction move) {
        Board board = ranking.board();
        Plan plan = ranking.plan();
        Board after = board.shift(move).board();
        boolean losesCorner = plan.holdsCorner(board) && !plan.holdsCorner(after);
        boolean breaksAHabit = move == plan.unused() && plan.holdsCorner(board);
        // Perfect play has no plan.
        if (ranking.precision() == Precision.EXACT
                || board.largestTile() < LEAST_TILE
                || !losesCorner && !breaksAHabit) {
            return Optional.empty();
        }
        Optional<Rejected> instead = ranking.moves().stream()
                .filter(other ->
                        other != move && plan.holdsCorner(board.shift(other).board()))
                .findFirst()
                .map(other -> new Rejected(other, new Comparison(board, ranking.odds(), other, move).gravest()));
        if (!losesCorner) {
            return Optional.of(new Departure(Kind.DIRECTION, board.largestTile(), instead, Optional.of(plan.toEdge())));
        }
        Optional<Direction> wayBack = Stream.of(plan.toEdge(), plan.toCorner())
                .filter(back ->
                        Spawns.expect(after, ranking.odds(), next -> plan.holdsCornerAfter(next, back) ? 1 : 0) >= 0.5)
                .findFirst();
        Kind kind = after.value(plan.corner(board.size())) == board.largestTile() ? Kind.OUTGROWN : Kind.CORNER;
        return Optional.of(new Departure(kind, board.largestTile(), instead, wayBack));
    }
}
