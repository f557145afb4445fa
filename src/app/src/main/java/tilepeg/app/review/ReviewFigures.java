package tilepeg.app.review;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import tilepeg.app.text.Fact;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.Phrase;

/**
 * A review's figures as the command line gives them.
 *
 * @param totals those of the game, after its accuracy
 * @param fields what this game adds to the review's JSON
 * @param moves gives the move with a number from 1
 */
public record ReviewFigures<M>(List<Fact> totals, Map<String, Object> fields, IntFunction<Move<M>> moves) {
    /**
     * The verdict on one move.
     *
     * @param played the name of the move that was played
     * @param fields what this game adds to the move's JSON
     */
    public record Move<M>(
            Verdict<M> verdict, Phrase played, Phrase reason, List<Fact> facts, Map<String, Object> fields) {}
}
