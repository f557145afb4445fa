package tilepeg.coach.mastermind.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tilepeg.coach.mastermind.deduction.Contradiction;
import tilepeg.coach.mastermind.deduction.Inquiry;
import tilepeg.coach.mastermind.deduction.Outlook;
import tilepeg.coach.mastermind.review.GuessVerdict.Fortune;
import tilepeg.coach.mastermind.review.GuessVerdict.Reason;
import tilepeg.coach.mastermind.solver.Advice;
import tilepeg.coach.mastermind.solver.Split;
import tilepeg.coach.review.Grade;
import tilepeg.coach.review.Review;
import tilepeg.engine.mastermind.Clue;

/**
 * Tells skill from luck in a game of Mastermind. A guess's loss is what it added to the expected number of guesses, and
 * its luck is what the reply then took off. So the guesses of a won game are the first expectation plus the losses less
 * the luck.
 */
public final class GuessReview {
    /** A guess, beside the best one in its position. */
    public record Step(
            Clue clue,
            Advice best,
            double loss,
            boolean exact,
            Outlook before,
            Split split,
            Split bestSplit,
            List<Inquiry> inquiries,
            List<Inquiry> bestInquiries,
            Optional<Contradiction> contradiction) {}

    private static final double GOOD = 0.1;
    private static final double INACCURACY = 0.25;
    private static final double MISTAKE = 0.6;
    private static final double ACCURACY_DECAY = 3;
    private static final double NOTABLE_LUCK = 0.35;

    private static final double NOTABLY_MORE = 1.15;

    /** Among more codes than this, the chance to win at once is too small to be the reason. */
    private static final int FEW_CODES = 20;

    private GuessReview() {}

    /** The rest is how the game stood after its last guess. */
    public static Review<GuessVerdict> of(List<Step> steps, Advice rest) {
        List<GuessVerdict> verdicts = new ArrayList<>();
        for (int index = 0; index < steps.size(); index++) {
            Step step = steps.get(index);
            Advice next = index + 1 < steps.size() ? steps.get(index + 1).best : rest;
            double luck = step.split().teachesNothing() ? 0 : step.best.expected() + step.loss - 1 - next.expected();
            Grade grade = Grade.of(step.loss, GOOD, INACCURACY, MISTAKE);

            verdicts.add(new GuessVerdict(
                    index + 1,
                    step.split,
                    grade == Grade.BEST ? step.split : step.bestSplit,
                    step.inquiries,
                    grade == Grade.BEST ? step.inquiries : step.bestInquiries,
                    step.loss,
                    grade,
                    luck,
                    step.before,
                    next.remaining(),
                    step.contradiction,
                    reason(step, grade),
                    fortune(step, luck)));
        }
        double accuracy = 100
                * steps.stream()
                        .mapToDouble(step -> Math.exp(-ACCURACY_DECAY * step.loss))
                        .average()
                        .orElse(1);
        List<GuessVerdict> worstFirst = verdicts.stream()
                .sorted(Comparator.comparingDouble(verdict -> -verdict.loss()))
                .toList();
        return new Review<>(
                verdicts, worstFirst, accuracy, !rest.exact() || steps.stream().anyMatch(step -> !step.exact));
    }

    private static Reason reason(Step step, Grade grade) {
        if (step.best.remaining() == 1) {
            return step.split.canWin() ? Reason.FOUND_THE_LAST_CODE : Reason.MISSED_THE_LAST_CODE;
        }
        if (step.split().teachesNothing()) {
            return Reason.FEEDBACK_WAS_CERTAIN;
        }
        return switch (grade) {
            case BEST -> step.exact ? Reason.NONE_BETTER : Reason.NONE_FOUND_BETTER;
            case GOOD -> Reason.NEARLY_AS_GOOD;
            default -> shortfall(step.split, step.bestSplit);
        };
    }

    private static Reason shortfall(Split played, Split best) {
        if (played.largest() > NOTABLY_MORE * best.largest()) {
            return Reason.LEFT_MORE;
        }
        if (best.canWin() && !played.canWin() && played.codes() <= FEW_CODES) {
            return Reason.COULD_NOT_WIN;
        }
        return played.groups().size() < best.groups().size() ? Reason.FEWER_GROUPS : Reason.HARDER_GROUPS;
    }

    private static Fortune fortune(Step step, double luck) {
        if (step.clue.isMatch() && step.best.remaining() > 1) {
            return Fortune.WON_BY_CHANCE;
        }
        return luck > NOTABLE_LUCK ? Fortune.LUCKY : luck < -NOTABLE_LUCK ? Fortune.UNLUCKY : Fortune.USUAL;
    }
}
