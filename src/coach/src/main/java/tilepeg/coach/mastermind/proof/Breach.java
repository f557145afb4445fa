package tilepeg.coach.mastermind.proof;

import java.util.List;
import java.util.Optional;

/** A way in which a row could not have got its feedback. It ends a supposition. */
record Breach(Row row, Reason reason) {
    private static final List<Reason> PLAINEST_FIRST = List.of(
            Reason.MORE_BLACK,
            Reason.SCORES_MORE,
            Reason.SCORES_LESS,
            Reason.FEWER_BLACK,
            Reason.MORE_WHITE,
            Reason.MISSES_MORE,
            Reason.MISSES_LESS);

    static Optional<Breach> among(List<Row> rows, Knowledge known) {
        for (Reason reason : PLAINEST_FIRST) {
            for (Row row : rows) {
                Breach breach = new Breach(row, reason);
                if (breach.holds(known)) {
                    return Optional.of(breach);
                }
            }
        }
        return Optional.empty();
    }

    Step explain(Knowledge known) {
        long pegs = pegs(known);
        boolean ofBlacks = reason == Reason.MORE_BLACK || reason == Reason.FEWER_BLACK;
        int got = ofBlacks ? row.black() : reason == Reason.MORE_WHITE ? row.white() : row.score();
        return new Step(
                List.of(row.number()),
                reason.of(
                        got,
                        row.guess().pegs() - (reason == Reason.MISSES_LESS ? row.score() : Long.bitCount(pegs)),
                        ofBlacks ? Bits.placed(pegs) : Bits.copied(pegs),
                        List.of()),
                ofBlacks
                        ? row.cellsAt(pegs)
                        : row.cellsOf(pegs, reason == Reason.MORE_WHITE ? ~known.possible() : known.possible()),
                List.of());
    }

    private boolean holds(Knowledge known) {
        int count = Long.bitCount(pegs(known));
        int missing = row.guess().pegs() - row.score();
        return switch (reason) {
            case MORE_BLACK -> count > row.black();
            case FEWER_BLACK -> count < row.black();
            case SCORES_MORE -> count > row.score();
            case SCORES_LESS -> count < row.score();
            case MISSES_MORE -> count > missing;
            case MISSES_LESS -> count < missing;
            default -> count > row.white();
        };
    }

    private long pegs(Knowledge known) {
        return switch (reason) {
            case MORE_BLACK -> row.places() & known.sure();
            case FEWER_BLACK -> row.places() & known.possible();
            case SCORES_MORE -> row.copies() & known.has();
            case SCORES_LESS -> row.copies() & known.mayHave();
            case MISSES_MORE -> ~row.copies() & known.has();
            case MISSES_LESS -> ~row.copies() & known.mayHave();
            default -> row.surelyWhite(known);
        };
    }
}
