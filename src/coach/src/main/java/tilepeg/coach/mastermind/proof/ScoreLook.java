package tilepeg.coach.mastermind.proof;

import java.util.List;

/**
 * Asks which of a row's pegs earned its score.
 *
 * @param colour 0 unless the use is about one
 */
record ScoreLook(Row row, Tally.Use use, int colour) implements Look {
    @Override
    public Knowledge learn(Knowledge known) {
        // A row that scored in full is the whole code, and so also tells what the code lacks.
        return isFull()
                ? row.score() == row.black()
                        ? known.placing(row.places())
                        : known.having(row.copies()).lacking(~row.copies())
                : new Tally(row.copies(), row.score()).learn(known, use, colour);
    }

    @Override
    public Step explain(Knowledge known) {
        long spokenOf = isFull() || row.score() == 0
                ? -1
                : switch (use) {
                    case SPENT -> known.has();
                    case NEEDED -> known.mayHave();
                    case REST, AT_MOST -> known.has() | Bits.copiesOf(colour);
                    case AT_LEAST -> Bits.copiesOf(colour);
                };
        return step(known, List.of(row), argument(known), row.cellsOf(spokenOf, known.possible()));
    }

    private Argument argument(Knowledge known) {
        int score = row.score();
        if (isFull() || score == 0) {
            return (score == 0 ? Reason.NOTHING_SCORED : row.white() == 0 ? Reason.ALL_BLACK : Reason.ALL_SCORED)
                    .of(score, row.guess().colours().stream().map(Peg::of).toList());
        }
        if (colour == 0) {
            return use == Tally.Use.SPENT
                    ? Reason.SCORE_SPENT.of(score, Bits.copied(row.copies() & known.has()))
                    : Reason.SCORE_NEEDED.of(score, Bits.copied(row.copies() & known.mayHave()));
        }
        long others = row.copies() & ~Bits.copiesOf(colour);
        List<Peg> earning = Bits.copied(others & known.has());
        List<Peg> peg = List.of(Peg.of(colour));
        return switch (use) {
            case AT_LEAST -> Reason.SCORE_AT_LEAST.of(score, Long.bitCount(others & known.mayHave()), peg, List.of());
            case AT_MOST ->
                earning.isEmpty()
                        ? Reason.SCORED_TOO_LITTLE.of(score, row.amount(colour), peg, earning)
                        : Reason.SCORE_AT_MOST.of(score, score - earning.size(), peg, earning);
            default ->
                (others == 0 ? Reason.ONE_COLOUR : earning.isEmpty() ? Reason.ONLY_COLOUR : Reason.SCORE_SHARED)
                        .of(score, earning.size(), peg, earning);
        };
    }

    private boolean isFull() {
        return row.score() == row.guess().pegs();
    }
}
