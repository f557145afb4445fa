package tilepeg.coach.mastermind.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.engine.game.SplitMix64;

/**
 * Lower bounds on the cost of a set of secrets, and the guesses that those bounds leave worth trying. The cost is the
 * number of guesses summed over the secrets. One thread's own: it holds scratch arrays.
 */
final class Bounds {
    /** A guess, with the least that it can cost and a measure of how unevenly it splits. */
    record Contender(int guess, int bound, long spread) {}

    /** The guesses that could cost less than a limit, most promising first, and the least that any other could cost. */
    record Shortlist(List<Contender> contenders, int boundOfTheRest, int branches) {}

    private static final Comparator<Contender> MOST_PROMISING_FIRST = (one, other) ->
            one.bound != other.bound ? Integer.compare(one.bound, other.bound) : Long.compare(one.spread, other.spread);

    /** Fewer guesses than this are tried sooner than their symmetries are found. */
    private static final int WORTH_SYMMETRY = 24;

    private static final int WORTH_SLICING = 24;
    private static final int GUESSES_BETWEEN_CHECKS = 4096;

    private final Codes codes;
    private final long[] hashShares;
    private final Deadline deadline;

    /** For each guess, a bit for each outcome that it can have. */
    private final int[] outcomes;

    private final int[] spare;
    private final int[] otherSpare;
    private final int[] wideGuesses;
    private final int[] counts = new int[Codes.OUTCOMES];
    private final long[] hashes = new long[Codes.OUTCOMES];

    Bounds(Codes codes, long[] hashShares, Deadline deadline) {
        this.codes = codes;
        this.hashShares = hashShares;
        this.deadline = deadline;
        outcomes = new int[codes.size];
        spare = new int[codes.size];
        otherSpare = new int[codes.size];
        wideGuesses = new int[codes.size];
    }

    /** The cost if each guess found one secret and split the rest as widely as any can: 1, b, b², ... at each depth. */
    static int bySize(int secrets, int branches) {
        int cost = 0;
        long width = 1;
        for (long left = secrets; left > 0; left -= width, width *= branches) {
            cost += (int) left;
        }
        return cost;
    }

    /**
     * A fact for the cache, from counting outcomes alone. A guess with p outcomes costs at least 3n - p, and one less if it
     * may be the secret: one secret in each part is found by the second guess, and the others by the third at best.
     */
    int byOutcomes(int[] secrets) {
        int count = secrets.length;
        int widestInside = 0;
        for (int index = 0; index < count && count <= codes.win + 2 && widestInside < count; index++) {
            int seen = 0;
            for (int secret : secrets) {
                seen |= 1 << codes.outcome(secrets[index], secret);
            }
            widestInside = Math.max(widestInside, Integer.bitCount(seen));
        }
        if (widestInside >= count - 1) {
            return CostCache.fact(3 * count - widestInside - 1, true);
        }
        int widest = findOutcomes(secrets);
        for (int secret : secrets) {
            widestInside = Math.max(widestInside, Integer.bitCount(outcomes[secret]));
        }
        int bound = 3 * count - Math.max(widest, widestInside + 1);
        // With no part larger than a pair, the bound is met.
        return CostCache.fact(Math.max(bound, bySize(count, widest)), widest >= count - 1);
    }

    Shortlist shortlist(int[] secrets, int limit) {
        int count = secrets.length;
        int branches = findOutcomes(secrets);
        // Only a guess that may be the secret has a match among its outcomes, and a match is no branch.
        branches = Math.min(branches, codes.win - 1);
        int boundOfTheRest = Integer.MAX_VALUE;
        int listed = 0;
        for (int guess = 0; guess < codes.size; guess++) {
            int mayMatch = outcomes[guess] >>> codes.win;
            int width = Integer.bitCount(outcomes[guess]) + mayMatch;
            if (3 * count - width >= limit) {
                boundOfTheRest = Math.min(boundOfTheRest, 3 * count - width);
            } else if (width > 1) {
                wideGuesses[listed++] = guess;
            }
        }
        Symmetry symmetry = listed >= WORTH_SYMMETRY ? new Symmetry(codes, secrets) : null;
        long[] splitsSeen = new long[2 * Integer.highestOneBit(2 * listed + 1)];
        SlicedSecrets sliced =
                count >= WORTH_SLICING && listed >= WORTH_SYMMETRY ? new SlicedSecrets(codes, secrets) : null;
        List<Contender> contenders = new ArrayList<>();
        for (int index = 0; index < listed; index++) {
            int guess = wideGuesses[index];
            if (index % GUESSES_BETWEEN_CHECKS == 0) {
                deadline.check();
            }
            if (symmetry == null || symmetry.isLowest(guess)) {
                if (sliced == null) {
                    codes.tally(guess, secrets, counts);
                } else {
                    sliced.tally(guess, counts);
                }
                Contender contender = measure(guess, count, branches);
                if (contender.bound >= limit) {
                    boundOfTheRest = Math.min(boundOfTheRest, contender.bound);
                } else if (addIfNew(splitHash(guess, secrets), splitsSeen)) {
                    contenders.add(contender);
                }
            }
        }
        contenders.sort(MOST_PROMISING_FIRST);
        return new Shortlist(contenders, boundOfTheRest, branches);
    }

    /** Reads the guess's tally from {@link #counts}. */
    private Contender measure(int guess, int secrets, int branches) {
        int bound = secrets;
        long spread = 0;
        for (int outcome = 0; outcome < codes.win; outcome++) {
            bound += bySize(counts[outcome], branches);
            spread += (long) counts[outcome] * counts[outcome];
        }
        return new Contender(guess, bound, spread);
    }

    /** The same for two guesses that split the secrets into the same parts, whichever feedback each part gets. */
    private long splitHash(int guess, int[] secrets) {
        Arrays.fill(hashes, 0);
        for (int secret : secrets) {
            hashes[codes.outcome(guess, secret)] += hashShares[secret];
        }
        long hash = 0;
        for (int outcome = 0; outcome < codes.win; outcome++) {
            hash += new SplitMix64(hashes[outcome]).nextLong();
        }
        return hash;
    }

    /** Adds a hash to an open-addressed set, and says whether it was new. */
    private static boolean addIfNew(long hash, long[] set) {
        int slotMask = set.length - 1;
        int slot = (int) hash & slotMask;
        for (; set[slot] != 0; slot = (slot + 1) & slotMask) {
            if (set[slot] == hash) {
                return false;
            }
        }
        set[slot] = hash;
        return true;
    }

    /** Fills {@link #outcomes}, and returns the most that any guess has. Most of a search is spent here. */
    private int findOutcomes(int[] secrets) {
        System.arraycopy(codes.outcomeBits(secrets[0], spare), 0, outcomes, 0, codes.size);
        for (int index = 1; index < secrets.length; index += 2) {
            if (codes.size >= GUESSES_BETWEEN_CHECKS) {
                deadline.check();
            }
            merge(
                    outcomes,
                    codes.outcomeBits(secrets[index], spare),
                    codes.outcomeBits(secrets[Math.min(index + 1, secrets.length - 1)], otherSpare));
        }
        return widest(outcomes);
    }

    /** Plain enough for the JIT compiler to vectorise. */
    private static void merge(int[] into, int[] one, int[] other) {
        for (int guess = 0; guess < into.length; guess++) {
            into[guess] |= one[guess] | other[guess];
        }
    }

    private static int widest(int[] outcomes) {
        int widths = 0;
        for (int seen : outcomes) {
            widths |= 1 << Integer.bitCount(seen);
        }
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(widths);
    }
}
