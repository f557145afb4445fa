package tilepeg.coach.mastermind;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.IntPredicate;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.mastermind.solver.Advice;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.coach.mastermind.solver.Estimate;
import tilepeg.coach.mastermind.solver.OptimalSearch;
import tilepeg.coach.mastermind.solver.Solver;
import tilepeg.coach.mastermind.solver.Strategy;
import tilepeg.coach.mastermind.solver.SureWin;
import tilepeg.engine.mastermind.Rules;

/** Chooses a guess for some secrets: exactly where there is time, and otherwise by an estimate. */
final class Adviser {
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

    final Codes codes;
    private final Rules rules;
    private final Solver solver;
    private final Estimate estimate;

    Adviser(Rules rules) {
        this.rules = rules;
        solver = new Solver(rules, CACHE_BITS);
        codes = solver.codes;
        estimate = new Estimate(codes);
    }

    Advice best(int[] secrets, Deadline deadline, DoubleConsumer progress) {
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

    /** For a person, who is better served by a natural guess that is about as good. */
    Advice natural(Advice best, int[] secrets) {
        return natural(best, secrets, ABOUT_AS_GOOD, deadline(MastermindCoach.Effort.BRIEF));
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

    double expected(int guess, int[] secrets, boolean exactly, Deadline deadline) {
        return exactly
                ? new OptimalSearch(solver, deadline).costOf(guess, secrets) / (double) secrets.length
                : estimate.expected(guess, secrets);
    }

    /** The given advice, unless it could lose with so many guesses left while another is more likely to win. */
    Advice toWin(Advice best, int[] secrets, int left) {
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

    /** With two guesses left, one code of each group can still be found. */
    private int widestSplitter(int[] secrets) {
        return Strategy.PARTS.nextGuess(codes, secrets);
    }

    private Advice forTheBestChance(int guess, int[] secrets) {
        return new Advice(
                codes.code(guess), secrets.length, estimate.expected(guess, secrets), false, Advice.Aim.BEST_CHANCE);
    }

    private boolean isWithinReach(int[] secrets) {
        return (long) secrets.length * codes.size <= MOST_PAIRS;
    }

    /** Whether every position is known to be solved in well under a second. */
    private boolean isQuick() {
        return rules.pegs() <= Rules.CLASSIC.pegs() && rules.colours() <= Rules.CLASSIC.colours();
    }

    Deadline deadline(MastermindCoach.Effort effort) {
        return isQuick() || (effort == MastermindCoach.Effort.THOROUGH && codes.size <= SMALL_SETUP)
                ? Deadline.NEVER
                : Deadline.inMillis(EXACT_MILLIS);
    }
}
