package tilepeg.coach.mastermind.deduction;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.engine.mastermind.Clue;

/** Looks for a person's argument for how often a colour occurs. One counts only if it gives both bounds of the claim. */
record CountArguments(Evidence evidence, List<Clue> clues, int colours, int set, Claim claim) {
    /** Those that turn on one of the rows. */
    Stream<Argument> on(int row) {
        Known all = evidence.from(set);
        int taken = overOtherColours(all::least);
        int takeable = overOtherColours(all::most);
        return Stream.of(
                        Integer.bitCount(set) == 1 ? alone(row) : besideOthers(row),
                        Argument.when(addsUp() && claim.isAbsence(), Argument.Pattern.SCORES_ADD_UP, row),
                        Argument.when(gives(0, pegs() - taken), Argument.Pattern.HOLES_TAKEN, row, taken),
                        Argument.when(
                                gives(pegs() - takeable, pegs()), Argument.Pattern.HOLES_LEFT_OVER, row, takeable))
                .flatMap(Optional::stream);
    }

    private Optional<Argument> alone(int row) {
        int score = score(row);
        int own = amount(row, claim.colour());
        Integer[] itsColours =
                clues.get(row).guess().colours().stream().distinct().sorted().toArray(Integer[]::new);
        return Argument.when(score == 0 && own > 0, Argument.Pattern.NOTHING_SCORED, row, itsColours)
                .or(() -> Argument.when(own == pegs(), Argument.Pattern.ONE_COLOUR, row, score))
                .or(() -> Argument.when(score == pegs(), Argument.Pattern.ALL_SCORED, row))
                .or(() -> Argument.when(
                        gives(score - (pegs() - own), pegs()),
                        Argument.Pattern.SCORED_TOO_MUCH,
                        row,
                        score,
                        pegs() - own))
                .or(() -> Argument.when(
                        score < own && gives(0, score), Argument.Pattern.SCORED_TOO_LITTLE, row, score, own));
    }

    private Optional<Argument> besideOthers(int row) {
        Known others = evidence.from(set & ~(1 << row));
        int score = score(row);
        int spent = overOtherColours(colour -> Math.min(others.least(colour), amount(row, colour)));
        int spendable = overOtherColours(colour -> Math.min(others.most(colour), amount(row, colour)));
        // A colour whose every peg in the row scored may occur more often still.
        int most = score - spent < amount(row, claim.colour()) ? score - spent : pegs();
        boolean exact = spent == spendable && gives(score - spent, most);
        return Argument.when(exact && spent == 0, Argument.Pattern.ONLY_COLOUR_LEFT, row, score)
                .or(() -> Argument.when(exact, Argument.Pattern.SCORE_SHARED, row, score, spent))
                .or(() -> Argument.when(gives(0, most), Argument.Pattern.SCORE_SPENT, row, score, spent))
                .or(() -> Argument.when(
                        gives(score - spendable, pegs()), Argument.Pattern.SCORE_NEEDED, row, score, spendable));
    }

    private boolean addsUp() {
        List<Integer> rows = Evidence.rowsOf(set);
        return rows.size() > 1
                && rows.stream().mapToInt(this::score).sum() == pegs()
                && IntStream.rangeClosed(1, colours)
                        .allMatch(colour -> rows.stream()
                                        .filter(row -> amount(row, colour) > 0)
                                        .count()
                                <= (colour == claim.colour() ? 0 : 1));
    }

    /** What holds with no row at all needs no argument. */
    private boolean gives(int least, int most) {
        Known anyway = evidence.from(0);
        return Math.max(least, anyway.least(claim.colour())) >= claim.least()
                && Math.min(most, anyway.most(claim.colour())) <= claim.most();
    }

    private int overOtherColours(IntUnaryOperator figure) {
        return IntStream.rangeClosed(1, colours)
                .filter(colour -> colour != claim.colour())
                .map(figure)
                .sum();
    }

    private int amount(int row, int colour) {
        return Collections.frequency(clues.get(row).guess().colours(), colour);
    }

    private int score(int row) {
        return clues.get(row).feedback().black() + clues.get(row).feedback().white();
    }

    private int pegs() {
        return clues.get(0).guess().pegs();
    }
}
