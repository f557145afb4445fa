package tilepeg.coach.mastermind.proof;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Notes;

/**
 * Reasons from some clues as a person does. It takes the easiest step again and again, and then leaves out each step that the
 * rest can do without.
 */
public final class Prover {
    private final Codes codes;
    private final List<Row> rows;

    /** All that the rows prove. It tells the prover what is worth trying, and is never part of an argument. */
    private final Knowledge truth;

    private final Looks looks;
    private final Suppositions suppositions;

    /** It uses only the clues with the given numbers, and is told what those prove. */
    public Prover(Codes codes, List<Clue> clues, List<Integer> numbers, Knowledge truth) {
        this.codes = codes;
        this.truth = truth;
        rows = numbers.stream()
                .map(number -> Row.of(codes, number, clues.get(number)))
                .toList();
        looks = Looks.at(rows, truth);
        suppositions = new Suppositions(rows, looks);
    }

    /** The secrets are those that fit the clues, and there must be one. */
    public static Prover of(Codes codes, List<Clue> clues, int[] secrets) {
        return new Prover(
                codes, clues, IntStream.range(0, clues.size()).boxed().toList(), Knowledge.of(codes, secrets));
    }

    /** The notes that the rows do not bear out, the wrong ones first. */
    public List<Doubt> doubts(Notes notes) {
        return Claim.allOf(notes, codes.rules).stream()
                .filter(note -> !truth.proves(note))
                .map(note -> new Doubt(note, truth.with(note).settled().isAbsurd()))
                .sorted(Comparator.comparing(doubt -> !doubt.isWrong()))
                .toList();
    }

    /**
     * The steps from the sound ones among a player's notes to the code. While several codes fit, they lead to all that follows
     * directly, and to each sure hole, and colour that is in or out, that short arguments reach.
     */
    public List<Step> chain(Notes notes) {
        Knowledge start = Claim.allOf(notes, codes.rules).stream()
                .filter(truth::proves)
                .reduce(Knowledge.blank(codes.rules), Knowledge::with, Knowledge::and)
                .settled();
        boolean isSolvable = truth.doubts() == 0;
        List<Claim> aims = Stream.concat(
                        isSolvable
                                ? Stream.empty()
                                : looks.exhaust(start).claimsSince(start).stream()
                                        .map(this::worthTelling),
                        truth.claimsSince(start).stream()
                                .filter(claim ->
                                        claim.kind() == Claim.Kind.IS || claim.isAbsence() || claim.least() > 0)
                                .map(claim -> claim.least() > 0
                                        ? Claim.count(claim.colour(), claim.least(), Claim.UNBOUNDED)
                                        : claim))
                .toList();
        List<Look> way = explore(
                start, provingAll(aims), known -> isSolvable ? Suppositions.refutable(known, truth) : List.of());
        Knowledge end = take(way, start, (look, known) -> {});
        return explain(way, start, provingAll(aims.stream().filter(end::proves).toList()));
    }

    /** The steps from empty notes to a claim that the rows prove. */
    public List<Step> chainTo(Claim claim) {
        Knowledge start = Knowledge.blank(codes.rules);
        List<Claim> opposites = (claim.kind() == Claim.Kind.COUNT
                        ? Stream.of(
                                Claim.count(claim.colour(), claim.least(), Claim.UNBOUNDED),
                                Claim.count(claim.colour(), 0, claim.most()))
                        : Stream.of(claim))
                .filter(part -> !start.proves(part))
                .map(Claim::opposite)
                .toList();
        Predicate<Knowledge> goal = known -> known.proves(claim);
        return explain(
                explore(
                        start,
                        goal,
                        known -> opposites.stream()
                                .filter(open -> !known.proves(open.opposite()))
                                .toList()),
                start,
                goal);
    }

    /** The steps from empty notes to a fact that a guess goes against. None if short arguments reach no such fact. */
    public List<Step> chainAgainst(Code guess) {
        int code = codes.number(guess);
        Knowledge start = Knowledge.blank(codes.rules);
        Predicate<Knowledge> goal = known -> !known.allows(codes, code);
        List<Look> way = goal.test(truth) ? explore(start, goal, known -> List.of()) : List.of();
        if (!goal.test(take(way, start, (look, known) -> {}))) {
            return List.of();
        }
        List<Step> steps = new ArrayList<>(explain(way, start, goal));
        Step last = steps.remove(steps.size() - 1);
        steps.add(new Step(
                last.rows(),
                last.argument(),
                last.lit(),
                last.facts().stream()
                        .filter(fact -> goal.test(start.with(fact)))
                        .toList()));
        return List.copyOf(steps);
    }

    /** An upper bound on a colour is worth a step of its own only if it is exact, or if a row has more of that colour. */
    private Claim worthTelling(Claim claim) {
        return claim.least() == claim.most() || rows.stream().anyMatch(row -> row.amount(claim.colour()) > claim.most())
                ? claim
                : Claim.count(claim.colour(), claim.least(), Claim.UNBOUNDED);
    }

    private static Predicate<Knowledge> provingAll(List<Claim> claims) {
        return known -> claims.stream().allMatch(known::proves);
    }

    /** Goes on to the goal, or as far as it can. The function gives the claims that it may refute by a list. */
    private List<Look> explore(Knowledge start, Predicate<Knowledge> goal, Function<Knowledge, List<Claim>> listable) {
        List<Look> way = new ArrayList<>();
        Knowledge known = start;
        while (!goal.test(known)) {
            Optional<Look> next = next(known, listable);
            if (next.isEmpty()) {
                break;
            }
            way.add(next.get());
            known = next.get().learn(known).settled();
        }
        return way;
    }

    private Optional<Look> next(Knowledge known, Function<Knowledge, List<Claim>> listable) {
        return looks.easiest(known)
                .or(() -> suppositions.shortest(known, truth))
                .or(() -> Optional.of(listable.apply(known))
                        .filter(claims -> !claims.isEmpty())
                        .map(claims -> ListingLook.of(codes, rows, known, mostTellingFirst(claims, known))));
    }

    private List<Claim> mostTellingFirst(List<Claim> refutable, Knowledge known) {
        Map<Claim, Integer> doubts = refutable.stream()
                .collect(Collectors.toMap(
                        claim -> claim,
                        claim -> looks.exhaust(known.with(claim.opposite()).settled())
                                .doubts()));
        return refutable.stream().sorted(Comparator.comparing(doubts::get)).toList();
    }

    /** Tries to do without each look, the hardest first, and then without their spare facts. It explains what remains. */
    private List<Step> explain(List<Look> way, Knowledge start, Predicate<Knowledge> goal) {
        List<Integer> kept =
                new ArrayList<>(IntStream.range(0, way.size()).boxed().toList());
        for (Integer spare : kept.stream()
                .sorted(Comparator.<Integer>comparingInt(index -> looks.rank(way.get(index)))
                        .thenComparingInt(index -> index)
                        .reversed())
                .toList()) {
            if (goal.test(take(
                    kept.stream()
                            .filter(index -> !index.equals(spare))
                            .map(way::get)
                            .toList(),
                    start,
                    (look, known) -> {}))) {
                kept.remove(spare);
            }
        }
        List<Look> plainest = kept.stream().map(way::get).toList();
        for (Optional<List<Look>> next = Optional.of(plainest); next.isPresent(); ) {
            plainest = next.get();
            next = Look.plainerWays(plainest)
                    .filter(other -> goal.test(take(other, start, (look, known) -> {})))
                    .findFirst();
        }
        List<Step> steps = new ArrayList<>();
        take(plainest, start, (look, known) -> steps.add(look.explain(known)));
        return List.copyOf(steps);
    }

    /** Takes those of some looks that tell something new, in order. */
    private static Knowledge take(List<Look> way, Knowledge start, BiConsumer<Look, Knowledge> taken) {
        Knowledge known = start;
        for (Look look : way) {
            Knowledge more = look.learn(known);
            if (more != known) {
                taken.accept(look, known);
                known = more.settled();
            }
        }
        return known;
    }
}
