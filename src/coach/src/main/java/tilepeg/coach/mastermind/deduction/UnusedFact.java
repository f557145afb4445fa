package tilepeg.coach.mastermind.deduction;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Draft;
import tilepeg.engine.mastermind.Notes;

/** Picks the fact that a hint gives. */
public final class UnusedFact {
    private UnusedFact() {}

    /**
     * The easiest that is not in the notes, and that the player's row breaks, or that the last guess did not keep
     * to. With none such, one that is not in the notes, and if possible fixes a hole.
     */
    public static Optional<Deduction> among(List<Deduction> easiestFirst, List<Clue> clues, Draft row, Notes notes) {
        List<Deduction> unnoted = easiestFirst.stream()
                .filter(fact -> !isNoted(fact.claim(), notes))
                .toList();
        return unnoted.stream()
                .filter(fact -> !fact.claim().admits(row.holes()) || !isUsed(fact, clues))
                .findFirst()
                .or(() -> unnoted.stream()
                        .min(Comparator.comparing(fact -> fact.claim().kind())));
    }

    private static boolean isUsed(Deduction fact, List<Clue> clues) {
        int last = clues.size() - 1;
        return !fact.rows().contains(last)
                && fact.claim().admits(clues.get(last).guess().colours());
    }

    private static boolean isNoted(Claim claim, Notes notes) {
        Notes.Mark inHole = notes.at(new Notes.Spot(claim.hole() + 1, claim.colour()));
        return switch (claim.kind()) {
            case IS -> inHole == Notes.Mark.SURE;
            case NOT -> inHole == Notes.Mark.IMPOSSIBLE;
            case COUNT ->
                claim.isAbsence() && notes.at(new Notes.Spot(Notes.ANY_HOLE, claim.colour())) == Notes.Mark.IMPOSSIBLE;
        };
    }
}
