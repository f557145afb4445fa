package tilepeg.app.session.definition;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import tilepeg.coach.review.Review;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.Phrase;

/**
 * A review with its wording, for every front end.
 *
 * @param summary the figures that sum the game up, after its accuracy
 * @param wording words the move with a given number when it is asked to, since a game may have very many
 */
public record ReviewReport<M>(
        Review<? extends Verdict<M>> review, List<Fact> summary, Optional<Graph> graph, IntFunction<Move<M>> wording) {
    /** How the game stood before each move. */
    public record Graph(Phrase title, Supplier<double[]> values) {}

    /**
     * The verdict on one move, worded.
     *
     * @param played the name of the move that was played
     * @param fields what this game adds to the move's JSON
     */
    public record Move<M>(
            Verdict<M> verdict, Phrase played, Phrase reason, List<Fact> facts, Map<String, Object> fields) {}

    public int length() {
        return review.verdicts().size();
    }

    /** The move with a number from 1. */
    public Move<M> move(int number) {
        return wording.apply(number);
    }

    /** The moves that are most worth a look, in the order in which they were played. */
    public List<Move<M>> highlights() {
        return review.highlightsAsPlayed().stream()
                .map(verdict -> move(verdict.number()))
                .toList();
    }
}
