package tilepeg.coach.mastermind.deduction;

import java.util.List;
import java.util.Optional;
import tilepeg.coach.mastermind.proof.Prover;
import tilepeg.coach.mastermind.proof.Step;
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
 * @param chain the steps to a fact that the guess goes against; none if it keeps to all that short arguments show
 * @param isRepeat whether that row is the same guess
 */
public record Contradiction(
        List<Integer> rows, int row, Feedback got, Feedback would, List<Step> chain, boolean isRepeat) {
    /** Empty if the guess is among the secrets, which fit every clue. */
    public static Optional<Contradiction> of(Codes codes, List<Clue> clues, int[] secrets, Code guess) {
        List<Integer> rows = Clue.rulingOut(guess, clues).boxed().toList();
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        Optional<Integer> same = rows.stream()
                .filter(row -> clues.get(row).guess().equals(guess))
                .findFirst();
        List<Step> chain =
                same.isPresent() ? List.of() : Prover.of(codes, clues, secrets).chainAgainst(guess);
        int row = same.orElse(chain.stream()
                .flatMap(step -> step.rows().stream())
                .filter(rows::contains)
                .reduce((earlier, later) -> later)
                .orElse(rows.get(0)));
        return Optional.of(new Contradiction(
                rows,
                row,
                clues.get(row).feedback(),
                Feedback.of(guess, clues.get(row).guess()),
                chain,
                same.isPresent()));
    }
}
