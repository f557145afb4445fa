package tilepeg.coach.mastermind.proof;

import java.util.List;
import java.util.stream.Stream;

/**
 * A row whose white pegs are all accounted for, or that has none. Any other of its pegs scores only if it is in place.
 *
 * @param places whether it places the pegs that score, or else drops those that are not in place
 */
record WhiteLook(Row row, boolean places) implements Look {
    @Override
    public Knowledge learn(Knowledge known) {
        long pegs = pegs(known);
        if (places || pegs == 0) {
            return known.placing(pegs);
        }
        Knowledge more = known;
        for (int colour : row.guess().colours()) {
            more = (pegs & Bits.placesOf(colour)) == 0
                    ? more
                    : more.lacking(Bits.copiesOf(colour) & ~Bits.copies(colour, open(known, colour)));
        }
        return more;
    }

    @Override
    public Step explain(Knowledge known) {
        long white = row.surelyWhite(known);
        return step(
                known,
                List.of(row),
                (places ? Reason.SCORES_IN_PLACE : Reason.MISPLACED_IDLE)
                        .of(row.white(), 0, Bits.placed(pegs(known)), Bits.copied(white)),
                Stream.concat(row.cellsAt(pegs(known)).stream(), row.cellsOf(white, ~known.possible()).stream())
                        .toList());
    }

    /** Those that it tells something of. */
    private long pegs(Knowledge known) {
        long white = row.surelyWhite(known);
        if (Long.bitCount(white) != row.white()) {
            return 0;
        }
        long pegs = 0;
        for (int colour : row.guess().colours()) {
            long own = (white & Bits.copiesOf(colour)) == 0 ? row.places() & Bits.placesOf(colour) : 0;
            if (places && Math.min(known.least(colour), row.amount(colour)) == open(known, colour)) {
                pegs |= (own & known.possible() & ~known.sure()) == 0 ? 0 : own & known.possible();
            } else if (!places && known.most(colour) > open(known, colour)) {
                pegs |= own & ~known.possible();
            }
        }
        return pegs;
    }

    /** How many of the row's pegs of a colour may be in place. */
    private int open(Knowledge known, int colour) {
        return Long.bitCount(row.places() & known.possible() & Bits.placesOf(colour));
    }
}
