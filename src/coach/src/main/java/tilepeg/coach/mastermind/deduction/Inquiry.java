package tilepeg.coach.mastermind.deduction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import tilepeg.coach.mastermind.proof.Knowledge;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.engine.mastermind.Code;

/**
 * Something that a guess finds out.
 *
 * @param holes counted from 0
 */
public record Inquiry(Kind kind, List<Integer> colours, List<Integer> holes) {
    private static final int MOST_TOLD = 2;

    /** The plainest first. Every feedback answers all but the last two. */
    public enum Kind {
        /** Which of the holes has the colour, which the code has once. */
        WHERE,
        /** Which of the colours the hole has. */
        WHICH,
        /** Whether each of the colours is in the code. */
        WHETHER,
        /** How often the colour occurs. */
        HOW_OFTEN,
        /** Whether the hole has the colour. */
        WHETHER_THERE,
        /** It has colours that may or may not be in the code. */
        TRIES_COLOURS,
        /** It has a colour of the code in a hole that may or may not be the right one. */
        TRIES_HOLE
    }

    /** The one or two plainest things, on different colours and holes, that a guess finds out about some secrets. */
    public static List<Inquiry> of(Codes codes, Code guess, int[] secrets) {
        int number = codes.number(guess);
        Knowledge known = Knowledge.of(codes, secrets);
        List<Knowledge> replies = Stream.concat(
                        Stream.of(codes.split(number, secrets)),
                        Arrays.binarySearch(secrets, number) < 0 ? Stream.empty() : Stream.of(new int[] {number}))
                .map(group -> Knowledge.of(codes, group))
                .toList();
        List<Inquiry> told = new ArrayList<>();
        for (Inquiry next : replies.size() < 2 ? List.<Inquiry>of() : new Inquirer(guess, known, replies).all()) {
            if (told.size() < MOST_TOLD
                    && told.stream()
                            .allMatch(other -> Collections.disjoint(other.colours, next.colours)
                                    && Collections.disjoint(other.holes, next.holes))) {
                told.add(next);
            }
        }
        return List.copyOf(told);
    }
}
