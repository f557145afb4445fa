package tilepeg.coach.mastermind.proof;

import java.util.List;
import java.util.OptionalInt;
import tilepeg.engine.mastermind.Code;

/** Why a step's facts hold. A row's <i>score</i> is its black and white pegs together. */
public sealed interface Argument {
    /** One that follows a {@link Reason}, which says what the other parts mean. */
    record Plain(Reason reason, int figure, int share, List<Peg> pegs, List<Peg> others) implements Argument {}

    /**
     * Two rows that differ in a few pegs: in their colours for the score, or in their holes for the black pegs.
     *
     * @param lead how much more the first row got than the second
     * @param own the first row's pegs that the second lacks
     * @param theirs the second's that the first lacks
     * @param earning those of both that are known to earn something
     * @param idle those that are known not to
     */
    record Comparison(
            boolean ofBlacks,
            int row,
            int other,
            int lead,
            List<Peg> own,
            List<Peg> theirs,
            List<Peg> earning,
            List<Peg> idle)
            implements Argument {}

    /** A claim, followed to a row that it breaks. */
    record Supposition(Claim supposed, List<Step> steps) implements Argument {}

    /**
     * All the codes in which a claim holds, and that agree with what is known.
     *
     * @param fitting a row that they also fit, where that shortens the list
     * @param shown the first few
     */
    record Listing(Claim supposed, OptionalInt fitting, int codes, List<Case> shown) implements Argument {}

    /** A code, and a row that it breaks. */
    record Case(Code code, int row) {}
}
