package tilepeg.coach.mastermind.proof;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Sets two rows side by side. The pegs that they share earn the same in both, so the lead comes from the others.
 *
 * @param row the one that got as much or more
 * @param own its places or copies that the other lacks
 */
record ComparingLook(boolean ofBlacks, Row row, Row other, long own, long theirs, int lead) implements Look {
    /** More differences than this, on each side, cannot be taken in at a glance. */
    private static final int MOST_DIFFERENCES = 3;

    static Optional<ComparingLook> of(boolean ofBlacks, Row one, Row other) {
        int lead = ofBlacks ? one.black() - other.black() : one.score() - other.score();
        if (lead < 0) {
            return of(ofBlacks, other, one);
        }
        long own = ofBlacks ? one.places() & ~other.places() : one.copies() & ~other.copies();
        long theirs = ofBlacks ? other.places() & ~one.places() : other.copies() & ~one.copies();
        return own == 0
                        || Long.bitCount(own)
                                > Math.min(MOST_DIFFERENCES, one.guess().pegs() - 1)
                ? Optional.empty()
                : Optional.of(new ComparingLook(ofBlacks, one, other, own, theirs, lead));
    }

    int differences() {
        return Long.bitCount(own);
    }

    @Override
    public Knowledge learn(Knowledge known) {
        return ofBlacks ? byHole(known) : byColour(known);
    }

    @Override
    public Step explain(Knowledge known) {
        long both = own | theirs;
        long earning = both & (ofBlacks ? known.sure() : known.has());
        long idle = both & ~(ofBlacks ? known.possible() : known.mayHave());
        return step(
                known,
                List.of(row, other),
                new Argument.Comparison(
                        ofBlacks,
                        row.number(),
                        other.number(),
                        lead,
                        pegs(own),
                        pegs(theirs),
                        pegs(earning),
                        pegs(idle)),
                Stream.concat(cells(row, own, other), cells(other, theirs, row)).toList());
    }

    /** Something follows where the lead is the most, or the least, that the open pegs allow. */
    private Knowledge byColour(Knowledge known) {
        long open = known.mayHave() & ~known.has();
        int settled = Long.bitCount(own & known.has()) - Long.bitCount(theirs & known.has());
        if (lead == settled + Long.bitCount(own & open)) {
            return known.having(own & open).lacking(theirs & open);
        }
        return lead == settled - Long.bitCount(theirs & open)
                ? known.having(theirs & open).lacking(own & open)
                : known;
    }

    /** Tries each way for the holes to go: to the one row, to the other, or to neither. */
    private Knowledge byHole(Knowledge known) {
        long sometimes = 0;
        long always = -1;
        long open = (own | theirs) & known.possible() & ~known.sure();
        long some = 0;
        do {
            long right = some | ((own | theirs) & known.sure());
            if (Long.bitCount(right & own) - Long.bitCount(right & theirs) == lead && Bits.alone(right) == right) {
                sometimes |= some;
                always &= some;
            }
            // The next subset of the open places.
            some = (some - open) & open;
        } while (some != 0);
        return always == -1 ? known : known.placing(always).barring(open & ~sometimes);
    }

    private List<Peg> pegs(long some) {
        return ofBlacks ? Bits.placed(some) : Bits.copied(some);
    }

    private Stream<Step.Cell> cells(Row of, long some, Row beside) {
        return (ofBlacks ? of.cellsAt(some) : of.cellsOf(some, ~beside.places())).stream();
    }
}
