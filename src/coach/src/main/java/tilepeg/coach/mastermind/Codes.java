package tilepeg.coach.mastermind;

import java.util.Arrays;
import java.util.HashMap;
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
final class Codes {
    /** An outcome is a feedback as one number, and is less than this. */
    static final int OUTCOMES = 28;

    private static final int TABLE_BYTES = 96 << 20;

    final int pegs;
    final int colours;
    final boolean repeats;
    final int size;

    /** The outcome of a match. */
    final int win;

    /** Four bits for each peg's colour, counted from 0, with the first peg highest. */
    final int[] digits;

    /** Ten bits for each hole, of which its colour's is set. Shared bits are black pegs. */
    final long[] places;

    /** Six bits for each colour, of which as many are set as it has pegs. Shared bits are black and white pegs. */
    final long[] amounts;

    /** The same number for codes that are the same pegs in another order. */
    final int[] mixes;

    private final Map<Long, Integer> mixNumbers = new HashMap<>();
    private final Function<Long, Integer> newMix = unused -> mixNumbers.size();
    private final AtomicReferenceArray<int @Nullable []> table;
    private final AtomicInteger tableRoom;

    Codes(Rules rules) {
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
        table = new AtomicReferenceArray<>(size);
        tableRoom = new AtomicInteger(TABLE_BYTES / Integer.BYTES / size);
    }

    static int count(Rules rules) {
        int count = 1;
        for (int hole = 0; hole < rules.pegs(); hole++) {
            count *= rules.repeats() ? rules.colours() : rules.colours() - hole;
        }
        return count;
    }

    private int list(int first, int hole, int digit, long place, long amount) {
        if (hole == pegs) {
            digits[first] = digit;
            places[first] = place;
            amounts[first] = amount;
            // Scrambled, because the plain words collide in a hash map.
            mixes[first] = mixNumbers.computeIfAbsent(amount * 0x9E3779B97F4A7C15L, newMix);
            return first + 1;
        }
        int next = first;
        for (int colour = 0; colour < colours; colour++) {
            long used = amount >>> 6 * colour & 0x3F;
            if (repeats || used == 0) {
                next = list(
                        next,
                        hole + 1,
                        digit << 4 | colour,
                        place | 1L << 10 * hole + colour,
                        amount | used + 1 << 6 * colour);
            }
        }
        return next;
    }

    int mixCount() {
        return mixNumbers.size();
    }

    int[] all() {
        int[] all = new int[size];
        Arrays.setAll(all, code -> code);
        return all;
    }

    int colourAt(int packedDigits, int hole) {
        return packedDigits >>> 4 * (pegs - 1 - hole) & 0xF;
    }

    int number(Code code) {
        return Arrays.binarySearch(
                digits, code.colours().stream().reduce(0, (packed, colour) -> packed << 4 | colour - 1));
    }

    Code code(int number) {
        return new Code(IntStream.range(0, pegs)
                .mapToObj(hole -> colourAt(digits[number], hole) + 1)
                .toList());
    }

    /** Numbers the pairs with {@code black <= shared} row by row, as a triangle. */
    int outcome(int guess, int secret) {
        int shared = Long.bitCount(amounts[guess] & amounts[secret]);
        return (shared * (shared + 1) >> 1) + Long.bitCount(places[guess] & places[secret]);
    }

    static int outcome(Feedback feedback) {
        int shared = feedback.black() + feedback.white();
        return shared * (shared + 1) / 2 + feedback.black();
    }

    /** Counts how many of the secrets give each outcome. */
    void tally(int guess, int[] secrets, int[] counts) {
        Arrays.fill(counts, 0, OUTCOMES, 0);
        for (int secret : secrets) {
            counts[outcome(guess, secret)]++;
        }
    }

    /** The sets that a guess splits the secrets into, largest first. A match is not among them. */
    int[][] split(int guess, int[] secrets) {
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
    int[] fitting(int[] secrets, Clue clue) {
        int guess = number(clue.guess());
        int outcome = outcome(clue.feedback());
        return IntStream.of(secrets)
                .filter(secret -> outcome(guess, secret) == outcome)
                .toArray();
    }

    /** For every guess, a word with the bit set of its outcome against this secret. It may be the spare array. */
    int[] outcomeBits(int secret, int[] spare) {
        int[] row = table.get(secret);
        if (row != null) {
            return row;
        }
        boolean keep = tableRoom.get() > 0 && tableRoom.decrementAndGet() >= 0;
        row = keep ? new int[size] : spare;
        for (int guess = 0; guess < size; guess++) {
            row[guess] = 1 << outcome(guess, secret);
        }
        if (keep) {
            table.set(secret, row);
        }
        return row;
    }
}
