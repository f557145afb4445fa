package tilepeg.coach.twenty48.review;

import java.util.OptionalDouble;
import tilepeg.coach.review.Grade;
import tilepeg.coach.review.Verdict;
import tilepeg.coach.twenty48.search.Precision;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.engine.twenty48.Direction;

/**
 * The verdict on a move of 2048. Loss and luck are shares of the best move's value.
 *
 * @param ranking the teacher's, by the plan that the moves before show
 * @param regret what the move cost by the kindest of the coach's measures
 * @param randomRegret the mean of that over the legal moves
 * @param bestValue the value of the best move
 * @param outcomeValue the value of the played move, once its new tile is known
 * @param hasLuck whether the search was deep enough to see the new tile
 */
public record MoveVerdict(
        int number,
        SeenMove step,
        Ranking ranking,
        Direction best,
        double loss,
        Grade grade,
        double luck,
        double bestValue,
        double outcomeValue,
        double regret,
        double randomRegret,
        boolean hasLuck)
        implements Verdict<Direction> {
    @Override
    public Direction played() {
        return step.move();
    }

    /** The teacher's ranking by the plan that the board alone shows. */
    Ranking alone() {
        return ranking.under(Plan.of(step.before()));
    }

    /** Whether no other move was legal. */
    public boolean forced() {
        return ranking.moves().size() == 1;
    }

    /** What the move gave up against perfect play, in points, if its board is solved. */
    public OptionalDouble exactCost() {
        return ranking.precision() == Precision.EXACT
                ? OptionalDouble.of(ranking.cost(played()))
                : OptionalDouble.empty();
    }

    /** What its new tile added to the move's value, against the average tile. */
    public double tileGain() {
        return luck * Math.max(1, bestValue);
    }

    /** Whether the teacher finds the move as good as its own. */
    public boolean isAsTaught() {
        return ranking.isAsGood(played());
    }

    MoveVerdict under(Plan plan) {
        return new MoveVerdict(
                number,
                step,
                ranking.under(plan),
                best,
                loss,
                grade,
                luck,
                bestValue,
                outcomeValue,
                regret,
                randomRegret,
                hasLuck);
    }
}
