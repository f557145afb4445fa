package tilepeg.coach.mastermind.proof;

import java.util.List;

/**
 * One step of a chain. Its facts follow from its rows and from the steps before it, and each is new.
 *
 * @param rows counted from 0
 * @param lit the pegs of those rows that it speaks of
 * @param facts none in the step that ends a supposition
 */
public record Step(List<Integer> rows, Argument argument, List<Cell> lit, List<Claim> facts) {
    /** What a step looks at. JSON has these names. */
    public enum Kind {
        NOTES,
        ROW,
        COMPARE,
        TOTAL,
        SUPPOSE,
        LIST
    }

    /** A hole of a row, both counted from 0. */
    public record Cell(int row, int hole) {}

    public Kind kind() {
        if (argument instanceof Argument.Plain) {
            return rows.isEmpty() ? Kind.NOTES : rows.size() == 1 ? Kind.ROW : Kind.TOTAL;
        }
        return argument instanceof Argument.Comparison
                ? Kind.COMPARE
                : argument instanceof Argument.Supposition ? Kind.SUPPOSE : Kind.LIST;
    }

    /** Those that follow a supposition up. */
    public List<Step> innerSteps() {
        return argument instanceof Argument.Supposition tried ? tried.steps() : List.of();
    }
}
