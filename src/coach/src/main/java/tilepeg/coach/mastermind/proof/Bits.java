package tilepeg.coach.mastermind.proof;

import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.engine.mastermind.Rules;

/** Reads the two kinds of word in {@link Codes}. A <i>place</i> is a colour in a hole, and a <i>copy</i> is a colour's first, second or further peg. */
final class Bits {
    private static final long FIRST_HOLE = (1L << Rules.MOST_COLOURS) - 1;
    private static final long FIRST_COLOUR = IntStream.range(0, Rules.MOST_PEGS)
            .mapToLong(hole -> place(hole, 1))
            .sum();

    private Bits() {}

    static long place(int hole, int colour) {
        return 1L << (Rules.MOST_COLOURS * hole + colour - 1);
    }

    static long placesIn(int hole) {
        return FIRST_HOLE << (Rules.MOST_COLOURS * hole);
    }

    static long placesOf(int colour) {
        return FIRST_COLOUR << (colour - 1);
    }

    /** The first so many. */
    static long copies(int colour, int count) {
        return ((1L << count) - 1) << (Codes.AMOUNT_BITS * (colour - 1));
    }

    static long copiesOf(int colour) {
        return copies(colour, Codes.AMOUNT_BITS);
    }

    /** So many of a word's bits, from the lowest up. */
    static long lowest(long word, int count) {
        long rest = word;
        for (int taken = 0; taken < count; taken++) {
            rest &= rest - 1;
        }
        return word ^ rest;
    }

    /** Those of some places that have their hole to themselves. */
    static long alone(long places) {
        long alone = 0;
        for (int hole = 0; hole < Rules.MOST_PEGS; hole++) {
            alone |= Long.bitCount(places & placesIn(hole)) == 1 ? places & placesIn(hole) : 0;
        }
        return alone;
    }

    static List<Peg> placed(long places) {
        return indexes(places)
                .mapToObj(bit -> new Peg(bit % Rules.MOST_COLOURS + 1, OptionalInt.of(bit / Rules.MOST_COLOURS), false))
                .toList();
    }

    /** A copy is a further one if its colour's first is not among them. */
    static List<Peg> copied(long copies) {
        return indexes(copies)
                .map(bit -> bit / Codes.AMOUNT_BITS + 1)
                .mapToObj(colour -> new Peg(colour, OptionalInt.empty(), (copies & copies(colour, 1)) == 0))
                .toList();
    }

    private static IntStream indexes(long word) {
        return BitSet.valueOf(new long[] {word}).stream();
    }
}
