package tilepeg.coach.mastermind.deduction;

import java.util.List;
import java.util.stream.IntStream;
import tilepeg.coach.mastermind.proof.Knowledge;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.engine.mastermind.Code;

/**
 * What the clues leave open.
 *
 * @param remaining how many codes fit them all
 * @param colours for each hole, the colours that those codes have there, in ascending order
 * @param few the codes themselves, or none if they are too many to take in
 */
public record Outlook(int remaining, List<List<Integer>> colours, List<Code> few) {
    private static final int MOST_SHOWN = 12;

    /** The outlook of the secrets that fit the clues. */
    public static Outlook of(Codes codes, int[] secrets) {
        Knowledge known = Knowledge.of(codes, secrets);
        return new Outlook(
                secrets.length,
                IntStream.range(0, codes.pegs)
                        .mapToObj(hole -> IntStream.rangeClosed(1, codes.colours)
                                .filter(colour -> known.canBe(hole, colour))
                                .boxed()
                                .toList())
                        .toList(),
                secrets.length > MOST_SHOWN
                        ? List.of()
                        : IntStream.of(secrets).mapToObj(codes::code).toList());
    }
}
