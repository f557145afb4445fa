package tilepeg.coach.mastermind.deduction;

import java.util.List;
import java.util.Optional;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;

/**
 * Why a guess cannot be the secret.
 *
 * @param rows all those that rule it out, counted from 0
 * @param row the one that does so most plainly
 * @param would the feedback which that row would have got, were the guess the secret
 * @param broken a fact from that row alone that the guess breaks, if one has a short argument
 * @param isRepeat whether that row is the same guess
 */
public record Contradiction(
        List<Integer> rows, int row, Feedback got, Feedback would, Optional<Deduction> broken, boolean isRepeat) {
    /** Empty if the guess fits every clue. */
    public static Optional<Contradiction> of(Codes codes, List<Clue> clues, Code guess) {
        List<Integer> rows = Clue.rulingOut(guess, clues).boxed().toList();
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        Optional<Integer> same = rows.stream()
                .filter(row -> clues.get(row).guess().equals(guess))
                .findFirst();
        Optional<Deduction> broken = same.map(List::of).orElse(rows).stream()
                .flatMap(row -> new Deductions(codes, List.of(clues.get(row)))
                        .lessons().stream()
                                .map(fact -> new Deduction(
                                        fact.claim(),
                                        List.of(row),
                                        new Argument(
                                                fact.argument().pattern(),
                                                row,
                                                fact.argument().figures()))))
                .filter(fact -> fact.argument().pattern() != Argument.Pattern.BY_TRIAL
                        && !fact.claim().admits(guess.colours()))
                .min(Deduction.EASIEST_FIRST);
        int row = same.orElse(broken.map(Deduction::rows).orElse(rows).get(0));
        return Optional.of(new Contradiction(
                rows,
                row,
                clues.get(row).feedback(),
                Feedback.of(guess, clues.get(row).guess()),
                broken,
                same.isPresent()));
    }
}
