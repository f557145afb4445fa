package tilepeg.coach.mastermind.proof;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tilepeg.engine.mastermind.Notes;
import tilepeg.engine.mastermind.Rules;

/**
 * Something that may be true of the secret. Holes count from 0.
 *
 * @param hole unused in a count
 * @param least with {@code most}, how often the colour occurs; used in a count alone
 */
public record Claim(Kind kind, int hole, int colour, int least, int most) {
    /** The {@code most} of a count that sets no upper bound. */
    public static final int UNBOUNDED = Notes.Amount.ANY.most();

    /** A hole is a colour, or is not; or a colour occurs so often. */
    public enum Kind {
        IS,
        NOT,
        COUNT
    }

    public static Claim is(int hole, int colour) {
        return new Claim(Kind.IS, hole, colour, 0, 0);
    }

    public static Claim not(int hole, int colour) {
        return new Claim(Kind.NOT, hole, colour, 0, 0);
    }

    public static Claim count(int colour, int least, int most) {
        return new Claim(Kind.COUNT, 0, colour, least, most);
    }

    /** What a player's notes say of a setup's holes and colours. */
    static List<Claim> allOf(Notes notes, Rules rules) {
        List<Claim> claims = new ArrayList<>();
        notes.amounts().forEach((colour, amount) -> claims.add(count(colour, amount.least(), amount.most())));
        notes.marks()
                .forEach((spot, mark) -> claims.add(
                        mark == Notes.Mark.SURE
                                ? is(spot.hole() - 1, spot.colour())
                                : not(spot.hole() - 1, spot.colour())));
        return claims.stream()
                .filter(claim -> claim.hole < rules.pegs() && claim.colour <= rules.colours())
                .sorted(Comparator.comparing(Claim::kind)
                        .thenComparing(Claim::hole)
                        .thenComparing(Claim::colour))
                .toList();
    }

    /** Whether the colour is nowhere in the code. */
    public boolean isAbsence() {
        return kind == Kind.COUNT && most == 0;
    }

    /** Writes some claims down. */
    public static Notes noted(List<Claim> claims, Notes notes) {
        Notes more = notes;
        for (Claim claim : claims) {
            more = claim.notedIn(more);
        }
        return more;
    }

    /** Takes some claims out. */
    public static Notes erased(List<Claim> claims, Notes notes) {
        Notes fewer = notes;
        for (Claim claim : claims) {
            fewer = claim.kind == Kind.COUNT
                    ? fewer.with(claim.colour, Notes.Amount.ANY)
                    : fewer.with(claim.spot(), Notes.Mark.OPEN);
        }
        return fewer;
    }

    private Notes notedIn(Notes notes) {
        return kind == Kind.COUNT
                ? notes.with(colour, notes.amount(colour).and(new Notes.Amount(least, most)))
                : notes.with(spot(), mark());
    }

    public boolean isNotedIn(Notes notes) {
        return kind == Kind.COUNT
                ? notes.amount(colour).least() >= least && notes.amount(colour).most() <= most
                : notes.at(spot()) == mark();
    }

    /** Where it stands in the notes. */
    public Notes.Spot spot() {
        return new Notes.Spot(kind == Kind.COUNT ? Notes.HOW_MANY : hole + 1, colour);
    }

    private Notes.Mark mark() {
        return kind == Kind.IS ? Notes.Mark.SURE : Notes.Mark.IMPOSSIBLE;
    }

    /** A count must have only one bound. */
    Claim opposite() {
        return switch (kind) {
            case IS -> not(hole, colour);
            case NOT -> is(hole, colour);
            case COUNT -> least > 0 ? count(colour, 0, least - 1) : count(colour, most + 1, UNBOUNDED);
        };
    }
}
