package tilepeg.coach.mastermind.solver;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;

/** How a guess sorts the remaining codes into groups, by the feedback that each would give. The largest group is first. */
public record Split(Code guess, List<Group> groups) {
    /** So many codes that give one feedback. */
    public record Group(Feedback feedback, int codes) {}

    public static Split of(Codes codes, Code guess, int[] secrets) {
        int[] counts = new int[Codes.OUTCOMES];
        codes.tally(codes.number(guess), secrets, counts);
        return new Split(
                guess,
                IntStream.rangeClosed(0, codes.pegs)
                        .boxed()
                        .flatMap(black -> IntStream.rangeClosed(0, codes.pegs - black)
                                .mapToObj(white -> new Feedback(black, white)))
                        .map(feedback -> new Group(feedback, counts[Codes.outcome(feedback)]))
                        .filter(group -> group.codes > 0)
                        .sorted(Comparator.comparingInt(Group::codes).reversed())
                        .toList());
    }

    public int codes() {
        return groups.stream().mapToInt(Group::codes).sum();
    }

    /** The most codes that the feedback can leave. */
    public int largest() {
        return groups.get(0).codes;
    }

    /** Whether the feedback is known beforehand, and is no win. */
    public boolean teachesNothing() {
        return groups.size() == 1 && !canWin();
    }

    public boolean canWin() {
        return groups.stream().anyMatch(group -> group.feedback.black() == guess.pegs());
    }
}
