package tilepeg.coach.mastermind;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tilepeg.coach.review.Grade;
import tilepeg.coach.review.Review;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;

/**
 * Tells skill from luck in a game of Mastermind. A guess's loss is what it added to the expected number of guesses, and
 * its luck is what the reply then took off. So the guesses of a won game are the first expectation plus the losses less
 * the luck.
 */
final class GuessReview {
    /** A guess, beside the best one in its position. */
    record Step(Clue clue, Advice best, double loss, boolean exact, boolean teachesNothing, boolean possible) {}

    private static final double GOOD = 0.1;
    private static final double INACCURACY = 0.25;
    private static final double MISTAKE = 0.6;
    private static final double ACCURACY_DECAY = 3;
    private static final double NOTABLE_LUCK = 0.35;

    private GuessReview() {}

    /** The rest is how the game stood after its last guess. */
    static Review<Code> of(List<Step> steps, Advice rest) {
        List<Verdict<Code>> verdicts = new ArrayList<>();
        for (int index = 0; index < steps.size(); index++) {
            Step step = steps.get(index);
            Advice next = index + 1 < steps.size() ? steps.get(index + 1).best : rest;
            double luck = step.teachesNothing ? 0 : step.best.expected() + step.loss - 1 - next.expected();
            Grade grade = Grade.of(step.loss, GOOD, INACCURACY, MISTAKE);
            Code played = step.clue.guess();
            verdicts.add(new Verdict<>(
                    index + 1,
                    played,
                    grade == Grade.BEST ? played : step.best.guess(),
                    step.loss,
                    grade,
                    luck,
                    step.best.remaining(),
                    next.remaining(),
                    skill(step, grade) + fortune(step, luck) + "."));
        }
        double accuracy = 100
                * steps.stream()
                        .mapToDouble(step -> Math.exp(-ACCURACY_DECAY * step.loss))
                        .average()
                        .orElse(1);
        List<Verdict<Code>> worstFirst = verdicts.stream()
                .sorted(Comparator.comparingDouble(verdict -> -verdict.loss()))
                .toList();
        return new Review<>(
                verdicts, worstFirst, accuracy, !rest.exact() || steps.stream().anyMatch(step -> !step.exact));
    }

    private static String skill(Step step, Grade grade) {
        Code best = step.best.guess();
        if (step.best.remaining() == 1) {
            return step.possible
                    ? "Only this code was left, and you found it"
                    : "The clues already left only " + best + ", so this cost a whole guess";
        }
        if (step.teachesNothing) {
            return "Its feedback was certain beforehand, so it cost a whole guess";
        }
        return switch (grade) {
            case BEST -> step.exact ? "No guess was better" : "The coach found no better guess";
            case GOOD -> "Nearly as good as " + best;
            default ->
                step.possible
                        ? best + " would have narrowed the codes down better"
                        : "The clues had ruled this code out, and " + best + " would have told you more";
        };
    }

    private static String fortune(Step step, double luck) {
        if (step.clue.isMatch() && step.best.remaining() > 1) {
            return "; it won at a chance of 1 in " + step.best.remaining();
        }
        return luck > NOTABLE_LUCK ? "; the reply was lucky" : luck < -NOTABLE_LUCK ? "; the reply was unlucky" : "";
    }
}
