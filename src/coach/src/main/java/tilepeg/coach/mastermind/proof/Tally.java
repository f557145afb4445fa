package tilepeg.coach.mastermind.proof;

/** The reasoning on some copies of which the code has a known number. */
record Tally(long copies, int count) {
    /** What to draw from it. All but the first two are about one colour. */
    enum Use {
        /** The known copies make up the number, so the code has no other. */
        SPENT,
        /** It takes all the copies that are left. */
        NEEDED,
        /** The other colours are settled, and this one makes up the number. */
        REST,
        AT_LEAST,
        AT_MOST
    }

    Knowledge learn(Knowledge known, Use use, int colour) {
        long certain = copies & known.has();
        long possible = copies & known.mayHave();
        if (Long.bitCount(certain) > count || Long.bitCount(possible) < count) {
            return known;
        }
        long own = colour == 0 ? 0 : copies & Bits.copiesOf(colour);
        int least = count - Long.bitCount(possible & ~own);
        int most = count - Long.bitCount(certain & ~own);
        return switch (use) {
            case SPENT -> most == 0 ? known.lacking(possible & ~certain) : known;
            case NEEDED -> least == 0 ? known.having(possible) : known;
            case REST ->
                least == most ? known.having(Bits.lowest(own, least)).lacking(own & ~Bits.lowest(own, most)) : known;
            case AT_LEAST -> known.having(Bits.lowest(own, least));
            case AT_MOST -> known.lacking(own & ~Bits.lowest(own, most));
        };
    }
}
