package tilepeg.coach.twenty48.review;

import tilepeg.coach.review.Grade;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.twenty48.Direction;

/**
 * The verdict on a move of 2048. Loss and luck are shares of the best move's value.
 *
 * @param bestValue the value of the best move
 * @param outcomeValue the value of the played move, once its new tile is known
 */
public record MoveVerdict(
        int number,
        Direction played,
        Direction best,
        double loss,
        Grade grade,
        double luck,
        double bestValue,
        double outcomeValue,
        MoveReason reason)
        implements Verdict<Direction> {}
