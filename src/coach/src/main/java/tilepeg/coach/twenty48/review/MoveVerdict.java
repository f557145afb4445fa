package tilepeg.coach.twenty48.review;

import tilepeg.coach.review.Grade;
import tilepeg.coach.review.Verdict;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;

/**
 * The verdict on a move of 2048. Loss and luck are shares of the best move's value.
 *
 * @param bestValue the value of the best move
 * @param outcomeValue the value of the played move, once its new tile is known
 * @param forced whether no other move was legal
 * @param hasLuck whether the search was deep enough to see the new tile
 */
public record MoveVerdict(
        int number,
        SeenMove step,
        Odds odds,
        Direction best,
        double loss,
        Grade grade,
        double luck,
        double bestValue,
        double outcomeValue,
        boolean forced,
        boolean hasLuck)
        implements Verdict<Direction> {
    @Override
    public Direction played() {
        return step.move();
    }
}
