package tilepeg.coach.mastermind.solver;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Rules;

/**
 * Every code of a setup, numbered in ascending order and packed into words, so that feedback is two bit counts. A set
 * of codes is an ascending array of their numbers.
 */
public final class Codes {
    /** An outcome is a feedback as one number, and is less than this. */
    static final int OUTCOMES = 28;

    /** The bits of one peg in {@link #digits}. */
    static final int DIGIT_BITS = 4;

    static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    /** The bits of one colour in {@link #amounts}. */
    public static final int AMOUNT_BITS = Rules.MOST_PEGS;

    public static final long AMOUNT_MASK = (1L << AMOUNT_BITS) - 1;
    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;
    private static final int OUTCOME_ROWS_BYTES = 96 * 1024 * 1024;

    public final Rules rules;
    public final int pegs;
    public final int colours;
    final boolean repeats;
    public final int size;

    /** The outcome of a match. */
    final int win;

    /** Four bits for each peg's colour, counted from 0, with the first peg highest. */
    final int[] digits;

    /** Ten bits for each hole, of which its colour's is set. Shared bits are black pegs. */
    public final long[] places;

    /** Six bits for each colour, of which as many are set as it has pegs. Shared bits are black and white pegs. */
    public final long[] amounts;

    /** The same number for codes that are the same pegs in another order. */
    final int[] mixes;

    private final Map<Long, Integer> mixNumbers = new HashMap<>();
    private final Function<Long, Integer> newMix = unused -> mixNumbers.size();
    private final AtomicReferenceArray<int @Nullable []> outcomeRows;
    private final AtomicInteger rowsLeftToKeep;

    Codes(Rules rules) {
        this.rules = rules;
        pegs = rules.pegs();
        colours = rules.colours();
        repeats = rules.repeats();
        size = count(rules);
        win = outcome(new Feedback(pegs, 0));
        digits = new int[size];
        places = new long[size];
        amounts = new long[size];
        mixes = new int[size];
        list(0, 0, 0, 0, 0);
        outcomeRows = new AtomicReferenceArray<>(size);
        rowsLeftToKeep = new AtomicInteger(OUTCOME_ROWS_BYTES / Integer.BYTES / size);
    }

    static int count(Rules rules) {
        int count = 1;
        for (int hole = 0; hole < rules.pegs(); hole++) {
            count *= rules.repeats() ? rules.colours() : rules.colours() - hole;
        }
        return count;
    }

    /** Fills in the codes that begin with the given pegs, and returns the number after the last of them. */
    private int list(int first, int hole, int digit, long place, long amount) {
        if (hole == pegs) {
            digits[first] = digit;
            places[first] = place;
            amounts[first] = amount;
            // Scrambled, because the plain words collide in a hash map.
            mixes[first] = mixNumbers.computeIfAbsent(amount * HASH_MULTIPLIER, newMix);
            return first + 1;
        }
        int next = first;
        for (int colour = 0; colour < colours; colour++) {
            int amountShift = AMOUNT_BITS * colour;
            long used = (amount >>> amountShift) & AMOUNT_MASK;
            if (repeats || used == 0) {
                long placeBit = 1L << (Rules.MOST_COLOURS * hole + colour);
                // The used bits are the lowest, so one more is the first that is free.
                long amountBit = (used + 1) << amountShift;
                next = list(next, hole + 1, append(digit, colour), place | placeBit, amount | amountBit);
            }
        }
        return next;
    }

    int mixCount() {
        return mixNumbers.size();
    }

    public int[] all() {
        int[] all = new int[size];
        Arrays.setAll(all, code -> code);
        return all;
    }

    int colourAt(int packedDigits, int hole) {
        int pegsAfter = pegs - 1 - hole;
        return (packedDigits >>> (DIGIT_BITS * pegsAfter)) & DIGIT_MASK;
    }

    /** Some digits with one more peg at their end, whose colour is counted from 0. */
    static int append(int packedDigits, int colour) {
        return (packedDigits << DIGIT_BITS) | colour;
    }

    public int number(Code code) {
        return Arrays.binarySearch(
                digits, code.colours().stream().reduce(0, (packed, colour) -> append(packed, colour - 1)));
    }

    public Code code(int number) {
        return new Code(IntStream.range(0, pegs)
                .mapToObj(hole -> colourAt(digits[number], hole) + 1)
                .toList());
    }

    /** Numbers the pairs with {@code black <= shared} row by row, as a triangle. */
    public int outcome(int guess, int secret) {
        int shared = Long.bitCount(amounts[guess] & amounts[secret]);
        int black = Long.bitCount(places[guess] & places[secret]);
        return firstOutcome(shared) + black;
    }

    /** The outcome with so many white pegs and no black one. */
    static int firstOutcome(int shared) {
        return (shared * (shared + 1)) >> 1;
    }

    public static int outcome(Feedback feedback) {
        int shared = feedback.black() + feedback.white();
        return firstOutcome(shared) + feedback.black();
    }

    /** Counts how many of the secrets give each outcome. */
    void tally(int guess, int[] secrets, int[] counts) {
        Arrays.fill(counts, 0, OUTCOMES, 0);
        for (int secret : secrets) {
            counts[outcome(guess, secret)]++;
        }
    }

    /** The sets that a guess splits the secrets into, largest first. A match is not among them. */
    public int[][] split(int guess, int[] secrets) {
        int[] counts = new int[OUTCOMES];
        tally(guess, secrets, counts);
        int[][] byOutcome = new int[OUTCOMES][];
        int[][] parts = new int[OUTCOMES][];
        int found = 0;
        for (int outcome = 0; outcome <= win; outcome++) {
            if (counts[outcome] > 0) {
                byOutcome[outcome] = new int[counts[outcome]];
                if (outcome != win) {
                    int at = found++;
                    for (; at > 0 && parts[at - 1].length < counts[outcome]; at--) {
                        parts[at] = parts[at - 1];
                    }
                    parts[at] = byOutcome[outcome];
                }
            }
        }
        for (int index = secrets.length - 1; index >= 0; index--) {
            int outcome = outcome(guess, secrets[index]);
            byOutcome[outcome][--counts[outcome]] = secrets[index];
        }
        return Arrays.copyOf(parts, found);
    }

    /** The secrets that fit a clue. */
    public int[] fitting(int[] secrets, Clue clue) {
        int guess = number(clue.guess());
        int outcome = outcome(clue.feedback());
        return IntStream.of(secrets)
                .filter(secret -> outcome(guess, secret) == outcome)
                .toArray();
    }

    public int[] fitting(int[] secrets, List<Clue> clues) {
        int[] left = secrets;
        for (Clue clue : clues) {
            left = fitting(left, clue);
        }
        return left;
    }

    /** For every guess, a word with the bit set of its outcome against this secret. It may be the spare array. */
    int[] outcomeBits(int secret, int[] spare) {
        int[] row = outcomeRows.get(secret);
        if (row != null) {
            return row;
        }
        boolean keep = rowsLeftToKeep.get() > 0 && rowsLeftToKeep.decrementAndGet() >= 0;
        row = keep ? new int[size] : spare;
        for (int guess = 0; guess < size; guess++) {
            row[guess] = 1 << outcome(guess, secret);
        }
        if (keep) {
            outcomeRows.set(secret, row);
        }
        return row;
    }
}
