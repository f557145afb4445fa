package tilepeg.coach.mastermind.proof;

import java.util.List;

/** Asks which of a row's pegs are in place. */
record BlackLook(Row row) implements Look {
    @Override
    public Knowledge learn(Knowledge known) {
        long certain = row.places() & known.sure();
        long possible = row.places() & known.possible();
        if (Long.bitCount(certain) == row.black()) {
            return known.barring(possible & ~certain);
        }
        return Long.bitCount(possible) == row.black() ? known.placing(possible) : known;
    }

    @Override
    public Step explain(Knowledge known) {
        if (row.black() == 0) {
            return step(known, List.of(row), Reason.NO_BLACK.of(0, List.of()), row.cellsAt(known.possible()));
        }
        boolean isSpent = Long.bitCount(row.places() & known.sure()) == row.black();
        long inPlace = row.places() & (isSpent ? known.sure() : known.possible());
        return step(
                known,
                List.of(row),
                (isSpent ? Reason.BLACKS_SPENT : Reason.BLACKS_NEEDED).of(row.black(), Bits.placed(inPlace)),
                row.cellsAt(inPlace));
    }
}
