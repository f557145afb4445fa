package tilepeg.coach.mastermind;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.IntPredicate;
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
import tilepeg.coach.mastermind.solver.Estimate;
import tilepeg.coach.mastermind.solver.OptimalSearch;
import tilepeg.coach.mastermind.solver.Solver;
import tilepeg.coach.mastermind.solver.Split;
import tilepeg.coach.mastermind.solver.Strategy;
import tilepeg.coach.mastermind.solver.SureWin;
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

    private static final int SMALL_SETUP = 1296;
    private static final int CACHE_BITS = 20;
    private static final long EXACT_MILLIS = 900;
    private static final long SURE_WIN_MILLIS = 400;

    /** Beyond this many pairs of a guess and a secret, even the first step of an exact search would take too long. */
    private static final long MOST_PAIRS = 60_000_000;

    /** Of the guesses that win for sure, this many are weighed by their average. */
    private static final int SURE_GUESSES_WEIGHED = 20;

    /** In guesses. It is half of what a review still calls good. */
    private static final double ABOUT_AS_GOOD = 0.05;

    private static final int MOST_SECRETS_FOR_NATURAL = 20_000;

    private final Rules rules;
    private final Solver solver;
    private final Codes codes;
    private final Estimate estimate;

    public MastermindCoach(Rules rules) {
        this.rules = rules;
        solver = new Solver(rules, CACHE_BITS);
        codes = solver.codes;
        estimate = new Estimate(codes);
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
        return advise(secrets(clues), deadline(effort), progress);
    }

    /** The best guess, unless that could lose within the limit on guesses while another is more likely to win. */
    public Advice adviseToWin(List<Clue> clues) {
        int[] secrets = secrets(clues);
        return toWin(advise(secrets, deadline(Effort.BRIEF), share -> {}), secrets, rules.guesses() - clues.size());
    }

    /** The same for a person, who is better served by a natural guess that is about as good. */
    public GuessAdvice hint(List<Clue> clues) {
        int[] secrets = secrets(clues);
        Advice best = advise(secrets, deadline(Effort.BRIEF), share -> {});
        return GuessAdvice.of(
                codes,
                clues,
                secrets,
                toWin(
                        natural(best, secrets, ABOUT_AS_GOOD, deadline(Effort.BRIEF)),
                        secrets,
                        rules.guesses() - clues.size()));
    }

    private Advice toWin(Advice best, int[] secrets, int left) {
        Deadline deadline = isQuick() ? Deadline.NEVER : Deadline.inMillis(SURE_WIN_MILLIS);
        if (left == 1 && secrets.length > 1) {
            return forTheBestChance(secrets[0], secrets);
        }
        if (left >= secrets.length || !isWithinReach(secrets)) {
            return best;
        }
        SureWin sure = new SureWin(solver, deadline);
        return Deadline.within(() -> sure.follows(codes.number(best.guess()), secrets, left)
                        ? best
                        : sure.guesses(secrets, left)
                                .limit(best.exact() ? SURE_GUESSES_WEIGHED : 1)
                                .mapToObj(guess -> new Advice(
                                        codes.code(guess),
                                        secrets.length,
                                        expected(guess, secrets, best.exact(), deadline),
                                        best.exact(),
                                        Advice.Aim.SURE_WIN))
                                .min(Comparator.comparingDouble(Advice::expected))
                                .orElseGet(() -> left == 2 ? forTheBestChance(widestSplitter(secrets), secrets) : best))
                .orElse(best);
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
                : advise(secrets, deadline(Effort.BRIEF), share -> {});
        return GuessReview.of(steps, rest);
    }

    /** With two guesses left, one code of each group can still be found. */
    private int widestSplitter(int[] secrets) {
        return Strategy.PARTS.nextGuess(codes, secrets);
    }

    private Advice forTheBestChance(int guess, int[] secrets) {
        return new Advice(
                codes.code(guess), secrets.length, estimate.expected(guess, secrets), false, Advice.Aim.BEST_CHANCE);
    }

    /** The best guess and the one that was played, valued by the same method. */
    private GuessReview.Step weigh(List<Clue> earlier, Clue clue, int[] secrets) {
        int guess = codes.number(clue.guess());
        Deadline deadline = deadline(Effort.BRIEF);
        Advice best = advise(secrets, deadline, share -> {});
        int[][] parts = codes.split(guess, secrets);
        boolean teachesNothing = parts.length == 1 && parts[0].length == secrets.length;
        Optional<Double> exact =
                best.exact() ? Deadline.within(() -> expected(guess, secrets, true, deadline)) : Optional.empty();
        double loss = exact.map(expected -> expected - best.expected())
                .orElseGet(() -> Math.max(
                        0, estimate.expected(guess, secrets) - estimate.expected(codes.number(best.guess()), secrets)));
        return new GuessReview.Step(
                clue,
                best,
                teachesNothing ? 1 : loss,
                exact.isPresent(),
                Outlook.of(codes, secrets),
                Split.of(codes, clue.guess(), secrets),
                Split.of(codes, best.guess(), secrets),
                Inquiry.of(codes, clue.guess(), secrets),
                Inquiry.of(codes, best.guess(), secrets),
                Contradiction.of(codes, earlier, secrets, clue.guess()));
    }

    private Advice advise(int[] secrets, Deadline deadline, DoubleConsumer progress) {
        Optional<Advice> exact = !isWithinReach(secrets)
                ? Optional.empty()
                : Deadline.within(() -> {
                    OptimalSearch search = new OptimalSearch(solver, deadline).reporting(secrets.length, progress);
                    return new Advice(
                            codes.code(search.bestGuess(secrets)),
                            secrets.length,
                            search.cost(secrets) / (double) secrets.length,
                            true,
                            Advice.Aim.FEWEST_GUESSES);
                });
        return exact.map(best -> natural(best, secrets, 0, deadline)).orElseGet(() -> {
            int guess = estimate.bestGuess(secrets);
            return new Advice(
                    codes.code(guess),
                    secrets.length,
                    estimate.expected(guess, secrets),
                    false,
                    Advice.Aim.FEWEST_GUESSES);
        });
    }

    /** The most natural guess that needs at most so many more guesses than the best, on average. */
    private Advice natural(Advice best, int[] secrets, double allowance, Deadline deadline) {
        if (secrets.length > MOST_SECRETS_FOR_NATURAL) {
            return best;
        }
        IntPredicate isGoodEnough = best.exact()
                ? new OptimalSearch(solver, deadline)
                        .costsAtMost(
                                (int) (Math.round(best.expected() * secrets.length) + allowance * secrets.length),
                                secrets)
                : guess -> estimate.expected(guess, secrets) <= best.expected() + allowance;
        return Deadline.within(() ->
                        NaturalGuess.insteadOf(codes.number(best.guess()), codes, secrets, isGoodEnough).stream()
                                .mapToObj(guess -> {
                                    double expected = expected(guess, secrets, best.exact(), deadline);
                                    return new Advice(
                                            codes.code(guess),
                                            secrets.length,
                                            expected,
                                            best.exact(),
                                            expected > best.expected() ? Advice.Aim.NATURAL : best.aim());
                                })
                                .findAny()
                                .orElse(best))
                .orElse(best);
    }

    private double expected(int guess, int[] secrets, boolean exactly, Deadline deadline) {
        return exactly
                ? new OptimalSearch(solver, deadline).costOf(guess, secrets) / (double) secrets.length
                : estimate.expected(guess, secrets);
    }

    private boolean isWithinReach(int[] secrets) {
        return (long) secrets.length * codes.size <= MOST_PAIRS;
    }

    /** Whether every position is known to be solved in well under a second. */
    private boolean isQuick() {
        return rules.pegs() <= Rules.CLASSIC.pegs() && rules.colours() <= Rules.CLASSIC.colours();
    }

    private Deadline deadline(Effort effort) {
        return isQuick() || (effort == Effort.THOROUGH && codes.size <= SMALL_SETUP)
                ? Deadline.NEVER
                : Deadline.inMillis(EXACT_MILLIS);
    }

    private int[] secrets(List<Clue> clues) {
        int[] secrets = codes.fitting(codes.all(), clues);
        if (secrets.length == 0) {
            throw Clash.refusal(clash(clues), clues);
        }
        return secrets;
    }
}
