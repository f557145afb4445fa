package tilepeg.coach.mastermind.proof;

import java.util.List;
import java.util.Optional;
import tilepeg.engine.mastermind.Rules;

/** Rows that never have the same peg in a hole, and whose black pegs add up to the whole code. */
record BlackTotal(List<Row> rows, long places) implements Look {
    static Optional<Look> of(Rules rules, List<Row> rows) {
        long places = rows.stream().mapToLong(Row::places).reduce(0, (some, more) -> some | more);
        return Long.bitCount(places) == rows.size() * rules.pegs()
                        && rows.stream().mapToInt(Row::black).sum() == rules.pegs()
                        && rows.stream().allMatch(row -> row.black() > 0)
                ? Optional.of(new BlackTotal(rows, places))
                : Optional.empty();
    }

    @Override
    public Knowledge learn(Knowledge known) {
        return known.barring(~places);
    }

    @Override
    public Step explain(Knowledge known) {
        return step(
                known,
                rows,
                Reason.BLACKS_ADD_UP.of(known.rules().pegs(), List.of()),
                rows.stream().flatMap(row -> row.cellsAt(places).stream()).toList());
    }
}
