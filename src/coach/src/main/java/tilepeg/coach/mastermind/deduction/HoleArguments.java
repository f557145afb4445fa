package tilepeg.coach.mastermind.deduction;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.engine.mastermind.Clue;

/** Looks for a person's argument that a hole is, or is not, a colour. */
record HoleArguments(Evidence evidence, List<Clue> clues, int colours, int set, Claim claim) {
    /** Those that turn on one of the rows. */
    Stream<Argument> on(int row) {
        Clue clue = clues.get(row);
        Known others = evidence.from(set & ~(1 << row));
        int black = clue.feedback().black();
        boolean hasThePeg = clue.guess().colour(claim.hole()) == claim.colour();
        Stream<Optional<Argument>> found = claim.kind() == Claim.Kind.IS
                ? Stream.of(
                        Argument.when(clue.isMatch(), Argument.Pattern.ALL_BLACK, row),
                        Argument.when(
                                hasThePeg && pegs(clue, others::canBe) == black,
                                Argument.Pattern.BLACKS_PLACED,
                                row,
                                black),
                        lastHoles(row),
                        Argument.when(isLastColour(), Argument.Pattern.LAST_COLOUR, row))
                : Stream.of(Argument.when(
                        hasThePeg && pegs(clue, others::mustBe) == black,
                        black == 0 ? Argument.Pattern.NO_BLACK : Argument.Pattern.BLACKS_SPENT,
                        row,
                        black));
        return Stream.concat(found, Stream.of(oneChange(row))).flatMap(Optional::stream);
    }

    private Optional<Argument> oneChange(int row) {
        if (Integer.bitCount(set) != 2) {
            return Optional.empty();
        }
        Clue clue = clues.get(row);
        Clue other = clues.get(Integer.numberOfTrailingZeros(set & ~(1 << row)));
        int gained = clue.feedback().black() - other.feedback().black();
        Clue withThePeg = claim.kind() == Claim.Kind.NOT && gained == 1 ? other : clue;
        boolean differsHereAlone = holes().allMatch(hole -> (hole == claim.hole())
                == (clue.guess().colour(hole) != other.guess().colour(hole)));
        return Argument.when(
                differsHereAlone && gained >= 0 && withThePeg.guess().colour(claim.hole()) == claim.colour(),
                gained == 0 ? Argument.Pattern.SAME_BLACKS : Argument.Pattern.ONE_MORE_BLACK,
                row);
    }

    private Optional<Argument> lastHoles(int row) {
        Integer[] open = holes().filter(hole -> !isPlainlyOut(hole, claim.colour()))
                .mapToObj(hole -> hole + 1)
                .toArray(Integer[]::new);
        boolean allWhite =
                Integer.bitCount(set) == 1 && clues.get(row).feedback().white() == holes().count();
        return Argument.when(
                open.length == evidence.from(set).least(claim.colour()) && open.length < holes().count(),
                allWhite ? Argument.Pattern.ALL_WHITE : Argument.Pattern.LAST_HOLES,
                row,
                open);
    }

    private boolean isLastColour() {
        return IntStream.rangeClosed(1, colours)
                .allMatch(colour -> colour == claim.colour() || isPlainlyOut(claim.hole(), colour));
    }

    /** By fewer rows than the claim needs, or by one with no black peg. Anything else would argue in a circle. */
    private boolean isPlainlyOut(int hole, int colour) {
        return Evidence.rowsOf(set).stream()
                .anyMatch(row -> !evidence.from(set & ~(1 << row)).canBe(hole, colour)
                        || clues.get(row).feedback().black() == 0
                                && clues.get(row).guess().colour(hole) == colour);
    }

    private long pegs(Clue clue, BiPredicate<Integer, Integer> test) {
        return holes().filter(hole -> test.test(hole, clue.guess().colour(hole)))
                .count();
    }

    private IntStream holes() {
        return IntStream.range(0, clues.get(0).guess().pegs());
    }
}
