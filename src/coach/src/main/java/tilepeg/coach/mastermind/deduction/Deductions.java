package tilepeg.coach.mastermind.deduction;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Rules;

/** The facts that some clues prove. Some code must fit them all. */
public final class Deductions {
    /** Of the smallest sets of rows that prove a fact, so many are searched for the easiest argument. */
    private static final int PROOFS_WEIGHED = 8;

    private final List<Clue> clues;
    private final int pegs;
    private final int colours;
    private final Evidence evidence;
    private final Known known;

    /** @throws BadInputException if there are more clues than any game has */
    public Deductions(Codes codes, List<Clue> clues) {
        if (clues.size() > Rules.MOST_GUESSES) {
            throw new BadInputException("clues.many", Rules.MOST_GUESSES, clues.size());
        }
        this.clues = clues;
        pegs = codes.pegs;
        colours = codes.colours;
        evidence = new Evidence(codes, clues);
        known = evidence.fromAll();
    }

    /** The easiest first. That a hole is not a colour is left out where a stronger fact, no harder to prove, implies it. */
    public List<Deduction> facts() {
        List<Deduction> strong = proved(Stream.concat(
                eachColour(colour -> Stream.of(Claim.count(colour, known.least(colour), known.most(colour)))),
                eachPeg(Claim::is)));
        Stream<Deduction> exclusions = proved(eachPeg(Claim::not)).stream()
                .filter(not -> strong.stream()
                        .noneMatch(fact -> implies(fact.claim(), not.claim())
                                && fact.rows().size() <= not.rows().size()));
        return Stream.concat(strong.stream(), exclusions)
                .sorted(Deduction.EASIEST_FIRST)
                .toList();
    }

    /**
     * The facts that are worth telling a player, the easiest first. A count that is not settled gives each of its bounds
     * apart, which fewer rows may prove, and none that is too wide to help.
     */
    public List<Deduction> lessons() {
        Stream<Deduction> settled = facts().stream()
                .filter(fact -> fact.claim().kind() != Claim.Kind.COUNT
                        || fact.claim().least() == fact.claim().most());
        List<Deduction> bounds = proved(eachColour(colour -> known.least(colour) == known.most(colour)
                ? Stream.empty()
                : Stream.of(
                                Claim.count(colour, known.least(colour), Rules.MOST_PEGS),
                                Claim.count(colour, 0, known.most(colour)))
                        .filter(bound -> bound.least() > 0 || bound.most() == 1)));
        return Stream.concat(settled, bounds.stream())
                .sorted(Deduction.EASIEST_FIRST)
                .toList();
    }

    private static boolean implies(Claim strong, Claim not) {
        return strong.kind() == Claim.Kind.IS
                ? strong.hole() == not.hole()
                : strong.isAbsence() && strong.colour() == not.colour();
    }

    /** Those of some claims that the clues prove, and that the rules alone do not. */
    private List<Deduction> proved(Stream<Claim> claims) {
        return claims.filter(claim -> known.proves(claim) && !evidence.from(0).proves(claim))
                .map(claim -> evidence.smallestProofs(claim, PROOFS_WEIGHED).stream()
                        .map(set -> new Deduction(claim, Evidence.rowsOf(set), argument(claim, set)))
                        .min(Deduction.EASIEST_FIRST)
                        .orElseThrow())
                .toList();
    }

    private Argument argument(Claim claim, int set) {
        List<Integer> rows = Evidence.rowsOf(set);
        return rows.stream()
                .flatMap(
                        claim.kind() == Claim.Kind.COUNT
                                ? new CountArguments(evidence, clues, colours, set, claim)::on
                                : new HoleArguments(evidence, clues, colours, set, claim)::on)
                .min(Comparator.comparing(Argument::pattern))
                .orElse(new Argument(Argument.Pattern.BY_TRIAL, rows.get(0), List.of()));
    }

    private Stream<Claim> eachColour(Function<Integer, Stream<Claim>> claims) {
        return IntStream.rangeClosed(1, colours).boxed().flatMap(claims);
    }

    private Stream<Claim> eachPeg(BiFunction<Integer, Integer, Claim> claim) {
        return IntStream.range(0, pegs)
                .boxed()
                .flatMap(hole -> eachColour(colour -> Stream.of(claim.apply(hole, colour))));
    }
}
