package tilepeg.coach.mastermind;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.mastermind.deduction.Clash;
import tilepeg.coach.mastermind.deduction.Contradiction;
import tilepeg.coach.mastermind.deduction.Deductions;
import tilepeg.coach.mastermind.deduction.Inquiry;
import tilepeg.coach.mastermind.deduction.Outlook;
import tilepeg.coach.mastermind.deduction.Puzzle;
import tilepeg.coach.mastermind.proof.Prover;
import tilepeg.coach.mastermind.review.GuessReview;
import tilepeg.coach.mastermind.review.GuessVerdict;
import tilepeg.coach.mastermind.solver.Advice;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.coach.mastermind.solver.Split;
import tilepeg.coach.review.Review;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Rules;

/** Hints and reviews for one setup. It learns as it is asked, so keep it. Any thread may call, and interrupt to cancel. */
public final class MastermindCoach {
    /** How hard to try for an exact answer in a setup of up to 1,296 codes. A larger one is always brief. */
    public enum Effort {
        /** A player is waiting: estimate if the search takes over a second or so. The classic game is always exact. */
        BRIEF,
        /** However long it takes. */
        THOROUGH
    }

    private final Rules rules;
    private final Adviser adviser;
    private final Codes codes;

    public MastermindCoach(Rules rules) {
        this.rules = rules;
        adviser = new Adviser(rules);
        codes = adviser.codes;
    }

    public Rules rules() {
        return rules;
    }

    public Outlook outlook(List<Clue> clues) {
        return Outlook.of(codes, secrets(clues));
    }

    /** One of the codes that fit the clues, drawn by a seed. */
    public Code anyFitting(List<Clue> clues, long seed) {
        int[] secrets = secrets(clues);
        return codes.code(secrets[new SplitMix64(seed).nextInt(secrets.length)]);
    }

    /** @throws BadInputException naming the rows that clash, if no code fits the clues */
    public Deductions deduce(List<Clue> clues) {
        // For its refusal: the facts need every code, and not only those that fit.
        secrets(clues);
        return new Deductions(codes, clues);
    }

    /** @throws BadInputException naming the rows that clash, if no code fits the clues */
    public Prover prover(List<Clue> clues) {
        return Prover.of(codes, clues, secrets(clues));
    }

    /** Adds the reasons to some advice for these clues. */
    public GuessAdvice explain(List<Clue> clues, Advice advice) {
        return GuessAdvice.of(codes, clues, secrets(clues), advice);
    }

    /** The rows, counted from 0, whose feedback cannot all be true. None if some code fits every clue. */
    public List<Integer> clash(List<Clue> clues) {
        int[] secrets = codes.all();
        for (int row = 0; row < clues.size(); row++) {
            secrets = codes.fitting(secrets, clues.get(row));
            if (secrets.length == 0) {
                return Clash.among(codes, clues.subList(0, row + 1));
            }
        }
        return List.of();
    }

    /**
     * The guess with the fewest expected guesses, with no regard to the limit on guesses.
     *
     * @throws BadInputException naming the rows that clash, if no code fits the clues
     */
    public Advice advise(List<Clue> clues, Effort effort, DoubleConsumer progress) {
        return adviser.best(secrets(clues), adviser.deadline(effort), progress);
    }

    /** The best guess, unless that could lose within the limit on guesses while another is more likely to win. */
    public Advice adviseToWin(List<Clue> clues) {
        int[] secrets = secrets(clues);
        return adviser.toWin(briefly(secrets), secrets, rules.guesses() - clues.size());
    }

    /** The same for a person, who is better served by a natural guess that is about as good. */
    public GuessAdvice hint(List<Clue> clues) {
        int[] secrets = secrets(clues);
        Advice natural = adviser.natural(briefly(secrets), secrets);
        return GuessAdvice.of(codes, clues, secrets, adviser.toWin(natural, secrets, rules.guesses() - clues.size()));
    }

    /** The verdict on a guess that has had no feedback. Its luck means nothing. */
    public GuessVerdict judge(List<Clue> clues, Code guess) {
        int[] secrets = secrets(clues);
        GuessReview.Step step = weigh(clues, new Clue(guess, Feedback.of(codes.code(secrets[0]), guess)), secrets);
        return GuessReview.of(List.of(step), step.best()).verdicts().get(0);
    }

    public Puzzle puzzle(int level, long seed) {
        return Puzzle.make(codes, level, seed);
    }

    public Puzzle puzzleNear(int rating, long seed) {
        return Puzzle.near(codes, rating, seed);
    }

    public Review<GuessVerdict> review(List<Clue> clues, DoubleConsumer progress) {
        List<GuessReview.Step> steps = new ArrayList<>();
        int[] secrets = codes.all();
        for (Clue clue : clues) {
            steps.add(weigh(clues.subList(0, steps.size()), clue, secrets));
            secrets = codes.fitting(secrets, clue);
            progress.accept(steps.size() / (clues.size() + 1.0));
        }
        boolean won = !clues.isEmpty() && clues.get(clues.size() - 1).isMatch();
        Advice rest = won
                ? new Advice(clues.get(clues.size() - 1).guess(), 1, 0, true, Advice.Aim.FEWEST_GUESSES)
                : briefly(secrets);
        return GuessReview.of(steps, rest);
    }

    /** The best guess and the one that was played, valued by the same method. */
    private GuessReview.Step weigh(List<Clue> earlier, Clue clue, int[] secrets) {
        int guess = codes.number(clue.guess());
        Deadline deadline = adviser.deadline(Effort.BRIEF);
        Advice best = adviser.best(secrets, deadline, share -> {});
        Split split = Split.of(codes, clue.guess(), secrets);
        Optional<Double> exact = best.exact()
                ? Deadline.within(() -> adviser.expected(guess, secrets, true, deadline))
                : Optional.empty();
        double loss = exact.map(expected -> expected - best.expected())
                .orElseGet(() -> Math.max(
                        0,
                        adviser.expected(guess, secrets, false, deadline)
                                - adviser.expected(codes.number(best.guess()), secrets, false, deadline)));
        return new GuessReview.Step(
                clue,
                best,
                split.teachesNothing() ? 1 : loss,
                exact.isPresent(),
                Outlook.of(codes, secrets),
                split,
                Split.of(codes, best.guess(), secrets),
                Inquiry.of(codes, clue.guess(), secrets),
                Inquiry.of(codes, best.guess(), secrets),
                Contradiction.of(codes, earlier, secrets, clue.guess()));
    }

    private Advice briefly(int[] secrets) {
        return adviser.best(secrets, adviser.deadline(Effort.BRIEF), share -> {});
    }

    private int[] secrets(List<Clue> clues) {
        int[] secrets = codes.fitting(codes.all(), clues);
        if (secrets.length == 0) {
            throw Clash.refusal(clash(clues), clues);
        }
        return secrets;
    }
}
