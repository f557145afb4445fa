package tilepeg.coach.mastermind.proof;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.engine.mastermind.Rules;

/**
 * Asks which of the code's pegs are missing from some rows that share no colour. With no row, that is all of them.
 *
 * @param shared the copies that two of the rows have, which must be known not to be in the code
 * @param colour 0 unless the use is about one
 * @param spared the copies of the colours for which it tells no upper bound, unless that is none
 */
record MissingLook(List<Row> rows, long shared, Tally missing, Tally.Use use, int colour, long spared) implements Look {
    static MissingLook of(Rules rules, List<Row> rows, Tally.Use use, int colour) {
        long shared = 0;
        long all = 0;
        for (Row row : rows) {
            shared |= all & row.copies();
            all |= row.copies();
        }
        return new MissingLook(
                rows,
                shared,
                new Tally(
                        ~all, rules.pegs() - rows.stream().mapToInt(Row::score).sum()),
                use,
                colour,
                0);
    }

    @Override
    public Knowledge learn(Knowledge known) {
        Knowledge more = (shared & known.mayHave()) == 0 ? missing.learn(known, use, colour) : known;
        if (more == known || spared == 0) {
            return more;
        }
        long left = more.mayHave();
        for (int other = 1; other <= known.rules().colours(); other++) {
            left |= more.most(other) > 0 ? spared & Bits.copiesOf(other) : 0;
        }
        return known.lacking(~left);
    }

    @Override
    public Stream<Look> plainer() {
        return IntStream.rangeClosed(1, Rules.MOST_COLOURS)
                .mapToLong(Bits::copiesOf)
                .filter(copies -> use == Tally.Use.SPENT && (spared & copies) == 0)
                .mapToObj(copies -> new MissingLook(rows, shared, missing, use, colour, spared | copies));
    }

    @Override
    public Step explain(Knowledge known) {
        return step(
                known,
                rows,
                argument(known),
                rows.stream().flatMap(row -> row.cellsOf(~shared, 0).stream()).toList());
    }

    private Argument argument(Knowledge known) {
        int score = known.rules().pegs() - missing.count();
        long others = missing.copies() & ~(colour == 0 ? 0 : Bits.copiesOf(colour));
        List<Peg> certain = Bits.copied(others & known.has());
        List<Peg> possible = Bits.copied(others & known.mayHave());
        if (colour == 0) {
            Reason reason = use == Tally.Use.NEEDED
                    ? rows.isEmpty() ? Reason.JUST_ENOUGH : Reason.MISSING_LEFT
                    : rows.isEmpty()
                            ? Reason.HOLES_TAKEN
                            : certain.isEmpty() ? Reason.NONE_MISSING : Reason.MISSING_KNOWN;
            return reason.of(score, missing.count(), use == Tally.Use.NEEDED ? possible : certain, List.of());
        }
        return rows.isEmpty()
                ? Reason.HOLES_LEFT.of(score, possible.size(), List.of(Peg.of(colour)), List.of())
                : (use == Tally.Use.AT_MOST ? Reason.MISSING_FEW : Reason.MISSING_COLOUR)
                        .of(score, missing.count(), List.of(Peg.of(colour)), certain);
    }
}
