package tilepeg.coach.mastermind.review;

import java.util.List;
import java.util.Optional;
import tilepeg.coach.mastermind.deduction.Contradiction;
import tilepeg.coach.mastermind.deduction.Inquiry;
import tilepeg.coach.mastermind.deduction.Outlook;
import tilepeg.coach.mastermind.solver.Split;
import tilepeg.coach.review.Grade;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.mastermind.Code;

/**
 * The verdict on a guess. Loss and luck are in guesses.
 *
 * @param before what the earlier clues left open
 * @param codesAfter the codes that still fitted after the guess's feedback
 */
public record GuessVerdict(
        int number,
        Split split,
        Split bestSplit,
        List<Inquiry> inquiries,
        List<Inquiry> bestInquiries,
        double loss,
        Grade grade,
        double luck,
        Outlook before,
        int codesAfter,
        Optional<Contradiction> contradiction,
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
        /** Its largest group is clearly larger than the best guess's. */
        LEFT_MORE,
        /** Few codes were left, the best guess could have won, and this one could not. */
        COULD_NOT_WIN,
        FEWER_GROUPS,
        /** Only the search further on tells the two apart. */
        HARDER_GROUPS
    }

    /** What chance added. */
    public enum Fortune {
        USUAL,
        LUCKY,
        UNLUCKY,
        /** It was the secret, although other codes were left. */
        WON_BY_CHANCE
    }

    @Override
    public Code played() {
        return split.guess();
    }

    @Override
    public Code best() {
        return bestSplit.guess();
    }

    public boolean won() {
        return reason == Reason.FOUND_THE_LAST_CODE || fortune == Fortune.WON_BY_CHANCE;
    }

    public boolean isPerfect() {
        return reason == Reason.NONE_BETTER || reason == Reason.FOUND_THE_LAST_CODE;
    }

    /** Whether there is something to learn from it. A player is not scolded for the guess that won. */
    public boolean isSlip() {
        return !grade.isSound() && !won();
    }
}
