package tilepeg.coach.mastermind.deduction;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.coach.mastermind.proof.Claim;
import tilepeg.coach.mastermind.proof.Difficulty;
import tilepeg.coach.mastermind.proof.Knowledge;
import tilepeg.coach.mastermind.proof.Prover;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.ClueSheet;

/** The facts that some clues prove, each from as few rows as can be. Some code must fit them all. */
public final class Deductions {
    private final Codes codes;
    private final List<Clue> clues;
    private final Evidence evidence;

    public Deductions(Codes codes, List<Clue> clues) {
        ClueSheet.checkCount(clues);
        this.codes = codes;
        this.clues = clues;
        evidence = new Evidence(codes, clues);
    }

    /** The easiest first. That a hole is not a colour is left out where a stronger fact, from no more rows, implies it. */
    public List<Deduction> facts() {
        Knowledge known = evidence.fromAll();
        Map<Claim, Integer> strong = proofs(Stream.concat(
                colours().mapToObj(colour -> Claim.count(colour, known.least(colour), known.most(colour))),
                eachPeg(Claim::is)));
        Map<Claim, Integer> exclusions = proofs(eachPeg(Claim::not));
        exclusions
                .entrySet()
                .removeIf(not -> strong.entrySet().stream()
                        .anyMatch(fact -> implies(fact.getKey(), not.getKey())
                                && Integer.bitCount(fact.getValue()) <= Integer.bitCount(not.getValue())));
        return Stream.concat(strong.entrySet().stream(), exclusions.entrySet().stream())
                .map(fact -> deduction(fact.getKey(), fact.getValue()))
                .sorted(Comparator.<Deduction>comparingInt(fact -> fact.rows().size())
                        .thenComparingInt(fact -> Difficulty.effort(fact.steps())))
                .toList();
    }

    private Deduction deduction(Claim claim, int set) {
        List<Integer> rows = Evidence.rowsOf(set);
        return new Deduction(claim, rows, new Prover(codes, clues, rows, evidence.from(set)).chainTo(claim));
    }

    private static boolean implies(Claim strong, Claim not) {
        return strong.kind() == Claim.Kind.IS
                ? strong.hole() == not.hole()
                : strong.isAbsence() && strong.colour() == not.colour();
    }

    /** Those of some claims that the clues prove and the rules alone do not, each with its set of rows. */
    private Map<Claim, Integer> proofs(Stream<Claim> claims) {
        Map<Claim, Integer> proofs = new LinkedHashMap<>();
        claims.filter(claim ->
                        evidence.fromAll().proves(claim) && !evidence.from(0).proves(claim))
                .forEach(claim -> proofs.put(claim, evidence.smallestProof(claim)));
        return proofs;
    }

    private IntStream colours() {
        return IntStream.rangeClosed(1, codes.colours);
    }

    private Stream<Claim> eachPeg(BiFunction<Integer, Integer, Claim> claim) {
        return IntStream.range(0, codes.pegs)
                .boxed()
                .flatMap(hole -> colours().mapToObj(colour -> claim.apply(hole, colour)));
    }
}
