package tilepeg.coach.mastermind.proof;

import java.util.List;

/**
 * Reads the grid of the notes alone, for one of the first three reasons.
 *
 * @param colour 0 where it looks along the holes
 */
record NotesLook(Reason reason, int colour) implements Look {
    @Override
    public Knowledge learn(Knowledge known) {
        long pegs = pegs(known);
        return reason == Reason.COUNT_REACHED && pegs != 0
                ? known.barring(Bits.placesOf(colour) & ~pegs)
                : known.placing(pegs);
    }

    @Override
    public Step explain(Knowledge known) {
        return step(known, List.of(), reason.of(0, Bits.placed(pegs(known))), List.of());
    }

    private long pegs(Knowledge known) {
        if (reason == Reason.LAST_COLOUR) {
            return Bits.alone(known.possible()) & ~known.sure();
        }
        boolean isReached = reason == Reason.COUNT_REACHED;
        long pegs = Bits.placesOf(colour) & (isReached ? known.sure() : known.possible());
        return Long.bitCount(pegs) == (isReached ? known.most(colour) : known.least(colour)) ? pegs : 0;
    }
}
