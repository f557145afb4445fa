package tilepeg.coach.mastermind.deduction;

import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.engine.mastermind.Rules;

/**
 * What some codes have in common, from the union of their words in {@link Codes}.
 *
 * @param places each colour that one of them has in each hole
 * @param reached each amount of each colour that one of them has
 * @param missed each amount that one of them falls short of
 */
record Known(long places, long reached, long missed) {
    static Known of(Codes codes, int[] some) {
        long places = 0;
        long reached = 0;
        long missed = 0;
        for (int code : some) {
            places |= codes.places[code];
            reached |= codes.amounts[code];
            missed |= ~codes.amounts[code];
        }
        return new Known(places, reached, missed);
    }

    /** Whether a code goes against nothing that is known. */
    boolean allows(Codes codes, int code) {
        return (codes.places[code] & ~places) == 0
                && (codes.amounts[code] & ~reached) == 0
                && (~codes.amounts[code] & ~missed) == 0;
    }

    boolean canBe(int hole, int colour) {
        return (inHole(hole) & bit(colour)) != 0;
    }

    boolean mustBe(int hole, int colour) {
        return inHole(hole) == bit(colour);
    }

    int least(int colour) {
        return Long.numberOfTrailingZeros(amounts(missed, colour) | (Codes.AMOUNT_MASK + 1));
    }

    int most(int colour) {
        return Long.bitCount(amounts(reached, colour));
    }

    boolean proves(Claim claim) {
        return switch (claim.kind()) {
            case IS -> mustBe(claim.hole(), claim.colour());
            case NOT -> !canBe(claim.hole(), claim.colour());
            case COUNT -> least(claim.colour()) >= claim.least() && most(claim.colour()) <= claim.most();
        };
    }

    private long inHole(int hole) {
        long allColours = (1L << Rules.MOST_COLOURS) - 1;
        return (places >>> (Rules.MOST_COLOURS * hole)) & allColours;
    }

    private static long bit(int colour) {
        return 1L << (colour - 1);
    }

    private static long amounts(long word, int colour) {
        return (word >>> (Codes.AMOUNT_BITS * (colour - 1))) & Codes.AMOUNT_MASK;
    }
}
