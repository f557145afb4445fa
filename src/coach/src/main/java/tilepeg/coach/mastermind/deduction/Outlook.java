package tilepeg.coach.mastermind.deduction;

import java.util.List;
import java.util.stream.IntStream;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.engine.mastermind.Rules;

/**
 * What the clues leave open.
 *
 * @param remaining how many codes fit them all
 * @param colours for each hole, the colours that those codes have there, in ascending order
 */
public record Outlook(int remaining, List<List<Integer>> colours) {
    /** The outlook of the secrets that fit the clues. */
    public static Outlook of(Codes codes, int[] secrets) {
        long seen =
                IntStream.of(secrets).mapToLong(secret -> codes.places[secret]).reduce(0, (one, other) -> one | other);
        return new Outlook(
                secrets.length,
                IntStream.range(0, codes.pegs)
                        .mapToObj(hole -> coloursIn(hole, seen, codes.colours))
                        .toList());
    }

    private static List<Integer> coloursIn(int hole, long places, int colours) {
        long inHole = places >>> (Rules.MOST_COLOURS * hole);
        return IntStream.rangeClosed(1, colours)
                .filter(colour -> (inHole & (1L << (colour - 1))) != 0)
                .boxed()
                .toList();
    }
}
