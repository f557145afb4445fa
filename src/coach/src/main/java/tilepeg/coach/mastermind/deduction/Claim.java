package tilepeg.coach.mastermind.deduction;

import java.util.Collections;
import java.util.List;

/**
 * Something that may be true of the secret. Holes count from 0.
 *
 * @param hole unused in a count
 * @param least with {@code most}, how often the colour occurs; used in a count alone
 */
public record Claim(Kind kind, int hole, int colour, int least, int most) {
    /** A hole is a colour, or is not; or a colour occurs so often. */
    public enum Kind {
        IS,
        NOT,
        COUNT
    }

    static Claim is(int hole, int colour) {
        return new Claim(Kind.IS, hole, colour, 0, 0);
    }

    static Claim not(int hole, int colour) {
        return new Claim(Kind.NOT, hole, colour, 0, 0);
    }

    static Claim count(int colour, int least, int most) {
        return new Claim(Kind.COUNT, 0, colour, least, most);
    }

    /** Whether the colour is nowhere in the code. */
    public boolean isAbsence() {
        return kind == Kind.COUNT && most == 0;
    }

    /** Whether a row keeps to the claim, or still can. Its empty holes are 0. */
    public boolean admits(List<Integer> row) {
        int count = Collections.frequency(row, colour);
        return switch (kind) {
            case IS -> row.get(hole) == colour || row.get(hole) == 0;
            case NOT -> row.get(hole) != colour;
            case COUNT -> count <= most && count + Collections.frequency(row, 0) >= least;
        };
    }
}
