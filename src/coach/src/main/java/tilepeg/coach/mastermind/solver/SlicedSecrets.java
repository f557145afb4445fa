package tilepeg.coach.mastermind.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tilepeg.engine.mastermind.Rules;

/**
 * A set of secrets stored with one bit for each, so that a guess is scored against 64 of them in a few word operations.
 * One thread's own.
 */
final class SlicedSecrets {
    private final Codes codes;
    private final int[] secrets;
    private final int words;

    /** By hole and colour: the secrets that have that colour there. */
    private final long[][] inHole;

    /** By a guess's mix of colours, made when first needed: for each word, the secrets that share 0, 1, 2, ... pegs. */
    private final long[] @Nullable [] sharing;

    /** The secrets of one word that get 0, 1, 2, ... black pegs. */
    private final long[] blacks = new long[Rules.MOST_PEGS + 1];

    SlicedSecrets(Codes codes, int[] secrets) {
        this.codes = codes;
        this.secrets = secrets;
        words = (secrets.length + Long.SIZE - 1) / Long.SIZE;
        inHole = new long[codes.pegs * codes.colours][words];
        sharing = new long[codes.mixCount()][];
        for (int index = 0; index < secrets.length; index++) {
            for (int hole = 0; hole < codes.pegs; hole++) {
                int colour = codes.colourAt(codes.digits[secrets[index]], hole);
                inHole[hole * codes.colours + colour][index / Long.SIZE] |= bitOf(index);
            }
        }
    }

    /** Counts how many of the secrets give each outcome, as {@link Codes#tally} does. */
    void tally(int guess, int[] counts) {
        Arrays.fill(counts, 0);
        int pegs = codes.pegs;
        int digits = codes.digits[guess];
        long[] shared = sharing(guess);
        for (int word = 0; word < words; word++) {
            // Adds the holes up as binary numbers, each secret in its own bit of the three words.
            long ones = 0;
            long twos = 0;
            long fours = 0;
            for (int hole = 0; hole < pegs; hole++) {
                long hit = inHole[hole * codes.colours + codes.colourAt(digits, hole)][word];
                fours |= twos & ones & hit;
                twos ^= ones & hit;
                ones ^= hit;
            }
            blacks[0] = ~(ones | twos | fours);
            blacks[1] = ones & ~(twos | fours);
            blacks[2] = twos & ~(ones | fours);
            blacks[3] = ones & twos;
            blacks[4] = fours & ~(ones | twos);
            blacks[5] = fours & ones;
            blacks[6] = fours & twos;
            for (int total = 0; total <= pegs; total++) {
                long withTotal = shared[word * (pegs + 1) + total];
                if (withTotal != 0) {
                    int row = Codes.firstOutcome(total);
                    for (int black = 0; black <= total; black++) {
                        counts[row + black] += Long.bitCount(withTotal & blacks[black]);
                    }
                }
            }
        }
    }

    /** A secret's bit within its word: a shift counts modulo 64. */
    private static long bitOf(int index) {
        return 1L << index;
    }

    private long[] sharing(int guess) {
        long[] shared = sharing[codes.mixes[guess]];
        if (shared == null) {
            shared = new long[words * (codes.pegs + 1)];
            for (int index = 0; index < secrets.length; index++) {
                int total = Long.bitCount(codes.amounts[guess] & codes.amounts[secrets[index]]);
                shared[index / Long.SIZE * (codes.pegs + 1) + total] |= bitOf(index);
            }
            sharing[codes.mixes[guess]] = shared;
        }
        return shared;
    }
}
