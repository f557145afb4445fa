package tilepeg.coach.mastermind.deduction;

import java.util.Comparator;
import java.util.List;

/**
 * A fact about the secret.
 *
 * @param rows a smallest set of rows that proves it, counted from 0
 */
public record Deduction(Claim claim, List<Integer> rows, Argument argument) {
    static final Comparator<Deduction> EASIEST_FIRST = Comparator.<Deduction>comparingInt(fact -> fact.rows.size())
            .thenComparing(fact -> fact.argument.pattern())
            .thenComparing(fact -> fact.claim.kind());
}
