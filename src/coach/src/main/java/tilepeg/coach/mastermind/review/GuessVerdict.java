package tilepeg.coach.mastermind.review;

import tilepeg.coach.review.Grade;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.mastermind.Code;

/**
 * The verdict on a guess. Loss and luck are in guesses.
 *
 * @param codesBefore the codes that fitted the clues before the guess
 * @param codesAfter those that still did after its feedback
 */
public record GuessVerdict(
        int number,
        Code played,
        Code best,
        double loss,
        Grade grade,
        double luck,
        int codesBefore,
        int codesAfter,
        Reason reason,
        Fortune fortune)
        implements Verdict<Code> {
    /** Why a guess got its grade. */
    public enum Reason {
        FOUND_THE_LAST_CODE,
        MISSED_THE_LAST_CODE,
        FEEDBACK_WAS_CERTAIN,
        NONE_BETTER,
        /** As far as an estimate can tell. */
        NONE_FOUND_BETTER,
        NEARLY_AS_GOOD,
        NARROWED_LESS,
        WAS_RULED_OUT
    }

    /** What chance added. */
    public enum Fortune {
        USUAL,
        LUCKY,
        UNLUCKY,
        /** It was the secret, although other codes were left. */
        WON_BY_CHANCE
    }
}
