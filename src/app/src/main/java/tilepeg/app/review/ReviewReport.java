package tilepeg.app.review;

import java.util.List;
import java.util.Optional;
import tilepeg.app.text.Fact;
import tilepeg.coach.review.Review;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.Phrase;

/**
 * A review with its wording. Moves are numbered from 1, and worded when they are asked for, since a game may have very
 * many.
 */
public interface ReviewReport<M> {
    /** The number of the page before the first move, for a review that has it among its stops. */
    int OVERVIEW = 0;

    Review<? extends Verdict<M>> review();

    /** Whether it has only its verdicts and its profile as yet. Its moments and its graph are to come. */
    default boolean isOutline() {
        return false;
    }

    Phrase headline();

    /** How the game went, in two sentences. */
    Phrase summary();

    /** All that is said of the game as a whole, for the command line. */
    default Phrase summaryInFull() {
        return summary();
    }

    /** How the player played, where skills are counted and there were enough moves to tell. */
    default Optional<Profile> profile() {
        return Optional.empty();
    }

    /** The same, to be stored. */
    default Optional<SkillRecord> skillRecord() {
        return Optional.empty();
    }

    /** The figures that sum the game up, after its accuracy. */
    List<Fact> figures();

    /**
     * A move to try again.
     *
     * @param theme as the library and JSON spell it
     * @param cost in the game's own unit
     * @param isAnswerable whether thinking can find a better move
     */
    record Slip(int move, String theme, double cost, boolean isAnswerable) {}

    /** The few moves that there is something to learn from, in the order of play. */
    List<Integer> moments();

    /** The moments that are worth a drill. */
    List<Slip> slips();

    /** Chances that were missed at no great cost, and that thinking can find. Slow. */
    default List<Slip> missedChances() {
        return List.of();
    }

    /** The pages that a reader is led through, in order. */
    List<Integer> stops();

    int opensAt();

    /** What is said of a move. There may be one more page than there are moves, for the end. */
    ReviewPage page(int number);

    /** The reasoning behind a page, step by step, for the command line. */
    default List<Phrase> workings(int number) {
        return List.of();
    }

    Optional<Graph> graph();

    /** What {@code tilepeg review} prints beyond the summary and the moments. */
    ReviewFigures<M> figuresInFull();

    default int length() {
        return review().verdicts().size();
    }

    default int pages() {
        return length();
    }
}
