package tilepeg.coach.mastermind.solver;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tilepeg.coach.concurrent.Deadline;

/** Decides whether a set of secrets can be solved within so many guesses, whichever secret it is. One thread's own. */
public final class SureWin {
    private static final int GUESSES_BETWEEN_CHECKS = 4096;

    private final Solver solver;
    private final Codes codes;
    private final Deadline deadline;
    private final Map<Long, Boolean> known = new HashMap<>();

    public SureWin(Solver solver, Deadline deadline) {
        this.solver = solver;
        this.deadline = deadline;
        codes = solver.codes;
    }

    /** Whether a guess leaves a sure win, with so many guesses left before it. */
    public boolean follows(int guess, int[] secrets, int guesses) {
        return Stream.of(codes.split(guess, secrets)).allMatch(part -> canWin(part, guesses - 1));
    }

    /** The guesses that leave a sure win, the most even splits first. Each is proved only when it is asked for. */
    public IntStream guesses(int[] secrets, int guesses) {
        Symmetry symmetry = new Symmetry(codes, secrets);
        int[] counts = new int[Codes.OUTCOMES];
        long room = Math.min(secrets.length - 1L, capacity(guesses - 1));
        LongStream.Builder byLargestPart = LongStream.builder();
        for (int guess = 0; guess < codes.size; guess++) {
            if (guess % GUESSES_BETWEEN_CHECKS == 0) {
                deadline.check();
            }
            if (symmetry.isLowest(guess)) {
                codes.tally(guess, secrets, counts);
                long largest = 0;
                for (int outcome = 0; outcome < codes.win; outcome++) {
                    largest = Math.max(largest, counts[outcome]);
                }
                if (largest <= room) {
                    long sortKey = (largest << Integer.SIZE) | guess;
                    byLargestPart.add(sortKey);
                }
            }
        }
        return LongStream.of(byLargestPart.build().sorted().toArray())
                .mapToInt(sortKey -> (int) sortKey)
                .filter(guess -> follows(guess, secrets, guesses));
    }

    private boolean canWin(int[] secrets, int guesses) {
        if (secrets.length <= guesses || secrets.length > capacity(guesses)) {
            return secrets.length <= guesses;
        }
        long key = solver.hash(secrets) + guesses;
        Boolean wins = known.get(key);
        if (wins == null) {
            // With guesses to spare any possible code will do, which saves weighing them all.
            wins = follows(secrets[secrets.length / 2], secrets, guesses)
                    || guesses(secrets, guesses).findFirst().isPresent();
            known.put(key, wins);
        }
        return wins;
    }

    /** The most secrets that so many guesses could ever tell apart. */
    private long capacity(int guesses) {
        long secrets = 0;
        for (int guess = 0; guess < guesses && secrets < codes.size; guess++) {
            secrets = 1 + (codes.win - 1) * secrets;
        }
        return secrets;
    }
}
