package tilepeg.coach.mastermind.deduction;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.coach.mastermind.solver.Solver;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Rules;

/** Each fact and each argument is checked against the plain list of codes that fit. */
@Tag("long")
class DeductionsTest {
    private static final List<Rules> SETUPS = List.of(
            Rules.CLASSIC,
            new Rules(3, 4, 10, true),
            new Rules(4, 3, 10, true),
            new Rules(3, 5, 10, false),
            new Rules(4, 4, 10, false));

    private final Map<List<Integer>, List<Code>> fitting = new HashMap<>();
    private Rules rules;
    private List<Code> all;
    private List<Clue> clues;

    @Test
    void everyFactIsTrueNeedsAllItsRowsAndHasATrueArgument() {
        Random random = new Random(1);
        Set<Argument.Pattern> seen = EnumSet.noneOf(Argument.Pattern.class);
        for (Rules setup : SETUPS) {
            rules = setup;
            Codes codes = new Solver(rules, 4).codes;
            all = IntStream.of(codes.all()).mapToObj(codes::code).toList();
            for (int game = 0; game < 400; game++) {
                playAtRandom(random);
                Deductions deductions = new Deductions(codes, clues);
                assertThat(deductions.facts())
                        .extracting(fact -> fact.rows().size())
                        .isSorted();
                Stream.concat(deductions.facts().stream(), deductions.lessons().stream())
                        .distinct()
                        .forEach(fact -> {
                            seen.add(fact.argument().pattern());
                            assertThat(isSmallestProof(fact) && holds(fact))
                                    .as(() -> fact + " from " + clues)
                                    .isTrue();
                        });
                assertThat(deductions.facts().stream()
                                .filter(fact -> fact.claim().kind() == Claim.Kind.IS))
                        .hasSize((int)
                                holes().filter(hole -> colours(allRows(), hole).size() == 1)
                                        .count());
            }
        }

        assertThat(seen).contains(Argument.Pattern.values());
    }

    @Test
    void aContradictionNamesARowThatTheGuessBreaks() {
        Random random = new Random(2);
        rules = Rules.CLASSIC;
        Codes codes = new Solver(rules, 4).codes;
        all = IntStream.of(codes.all()).mapToObj(codes::code).toList();
        for (int game = 0; game < 1000; game++) {
            playAtRandom(random);
            Code guess = all.get(random.nextInt(all.size()));
            Optional<Contradiction> found = Contradiction.of(codes, clues, guess);

            assertThat(found.isEmpty()).isEqualTo(fitting(allRows()).contains(guess));
            found.ifPresent(how -> {
                assertThat(how.rows())
                        .contains(how.row())
                        .isEqualTo(allRows().stream()
                                .filter(row -> !clues.get(row).admits(guess))
                                .toList());
                assertThat(how.would()).isNotEqualTo(how.got());
                how.broken()
                        .ifPresent(fact -> assertThat(holds(fact)
                                        && proves(List.of(how.row()), fact.claim())
                                        && !isTrue(fact.claim(), guess))
                                .isTrue());
            });
        }
    }

    /** People often change one peg of their last guess. */
    private void playAtRandom(Random random) {
        fitting.clear();
        clues = new ArrayList<>();
        Code secret = all.get(random.nextInt(all.size()));
        int guess = random.nextInt(all.size());
        for (int rows = 1 + random.nextInt(5); rows > 0; rows--) {
            clues.add(new Clue(all.get(guess), Feedback.of(secret, all.get(guess))));
            guess = random.nextInt(4) == 0 ? (guess + 1) % all.size() : random.nextInt(all.size());
        }
    }

    private boolean isSmallestProof(Deduction fact) {
        return proves(fact.rows(), fact.claim())
                && IntStream.range(0, 1 << clues.size())
                        .filter(set -> Integer.bitCount(set) == fact.rows().size() - 1)
                        .noneMatch(set -> proves(Evidence.rowsOf(set), fact.claim()));
    }

    private boolean holds(Deduction fact) {
        Claim claim = fact.claim();
        int row = fact.argument().row();
        List<Integer> figures = fact.argument().figures();
        List<Integer> others =
                fact.rows().stream().filter(other -> other != row).toList();
        List<Integer> pegs = clues.get(row).guess().colours();
        int black = clues.get(row).feedback().black();
        int own = Collections.frequency(pegs, claim.colour());
        int first = figures.isEmpty() ? -1 : figures.get(0);
        int second = figures.size() < 2 ? -1 : figures.get(1);
        IntSummaryStatistics earned = fitting(others).stream()
                .mapToInt(code -> earnedByOthers(code, pegs, claim.colour()))
                .summaryStatistics();
        IntSummaryStatistics taken = fitting(fact.rows()).stream()
                .mapToInt(code -> rules.pegs() - count(code, claim.colour()))
                .summaryStatistics();
        return switch (fact.argument().pattern()) {
            case NOTHING_SCORED ->
                score(row) == 0 && Set.copyOf(figures).equals(Set.copyOf(pegs)) && own > 0 && claim.isAbsence();
            case ALL_BLACK -> black == rules.pegs();
            case ONE_COLOUR -> own == rules.pegs() && first == score(row) && first > 0;
            case ALL_SCORED -> score(row) == rules.pegs();
            case SCORED_TOO_MUCH ->
                first == score(row) && second == rules.pegs() - own && first - second == claim.least() && second > 0;
            case SCORED_TOO_LITTLE -> first == score(row) && second == own && first == claim.most() && first > 0;
            case NO_BLACK -> black == 0 && pegs.get(claim.hole()) == claim.colour();
            case ALL_WHITE -> black == 0 && score(row) == rules.pegs() && areTheLastHoles(fact);
            case ONE_MORE_BLACK ->
                differByOnePeg(fact, others.get(0))
                        && black == clues.get(others.get(0)).feedback().black() + 1;
            case SAME_BLACKS ->
                differByOnePeg(fact, others.get(0))
                        && black == clues.get(others.get(0)).feedback().black();
            case SCORES_ADD_UP ->
                fact.rows().stream().mapToInt(this::score).sum() == rules.pegs()
                        && others.stream()
                                .allMatch(other -> Collections.disjoint(
                                        pegs, clues.get(other).guess().colours()));
            case ONLY_COLOUR_LEFT -> first == score(row) && earned.getMax() == 0 && own < rules.pegs();
            case BLACKS_PLACED ->
                first == black
                        && holes().filter(hole -> colours(others, hole).contains(pegs.get(hole)))
                                        .count()
                                == black;
            case BLACKS_SPENT ->
                first == black
                        && holes().filter(hole -> hole != claim.hole()
                                                && colours(others, hole).equals(Set.of(pegs.get(hole))))
                                        .count()
                                == black;
            case SCORE_SPENT -> first == score(row) && earned.getMin() >= second && second > 0;
            case SCORE_NEEDED -> first == score(row) && earned.getMax() <= second;
            case SCORE_SHARED -> first == score(row) && earned.getMin() == second && earned.getMax() == second;
            case LAST_HOLES -> areTheLastHoles(fact);
            case LAST_COLOUR -> colours(fact.rows(), claim.hole()).equals(Set.of(claim.colour()));
            case HOLES_TAKEN -> taken.getMin() >= first && first > 0;
            case HOLES_LEFT_OVER -> taken.getMax() <= first;
            case BY_TRIAL -> figures.isEmpty();
        };
    }

    private boolean areTheLastHoles(Deduction fact) {
        List<Integer> open = fact.argument().figures();
        return open.contains(fact.claim().hole() + 1)
                && fitting(fact.rows()).stream()
                        .allMatch(code -> holes().allMatch(hole ->
                                (code.colour(hole) == fact.claim().colour()) == open.contains(hole + 1)));
    }

    private boolean differByOnePeg(Deduction fact, int other) {
        Code one = clues.get(fact.argument().row()).guess();
        return holes().filter(
                        hole -> one.colour(hole) != clues.get(other).guess().colour(hole))
                .boxed()
                .toList()
                .equals(List.of(fact.claim().hole()));
    }

    private static int earnedByOthers(Code code, List<Integer> pegs, int colour) {
        return pegs.stream()
                .distinct()
                .filter(other -> other != colour)
                .mapToInt(other -> Math.min(count(code, other), Collections.frequency(pegs, other)))
                .sum();
    }

    private boolean proves(List<Integer> rows, Claim claim) {
        return fitting(rows).stream().allMatch(code -> isTrue(claim, code));
    }

    private static boolean isTrue(Claim claim, Code code) {
        return claim.kind() == Claim.Kind.COUNT
                ? count(code, claim.colour()) >= claim.least() && count(code, claim.colour()) <= claim.most()
                : (code.colour(claim.hole()) == claim.colour()) == (claim.kind() == Claim.Kind.IS);
    }

    private static int count(Code code, int colour) {
        return Collections.frequency(code.colours(), colour);
    }

    private int score(int row) {
        return clues.get(row).feedback().black() + clues.get(row).feedback().white();
    }

    private Set<Integer> colours(List<Integer> rows, int hole) {
        return fitting(rows).stream().map(code -> code.colour(hole)).collect(Collectors.toSet());
    }

    private List<Code> fitting(List<Integer> rows) {
        if (!rows.isEmpty() && !fitting.containsKey(rows)) {
            fitting.put(
                    rows,
                    fitting(rows.subList(1, rows.size())).stream()
                            .filter(clues.get(rows.get(0))::admits)
                            .toList());
        }
        return fitting.getOrDefault(rows, all);
    }

    private List<Integer> allRows() {
        return IntStream.range(0, clues.size()).boxed().toList();
    }

    private IntStream holes() {
        return IntStream.range(0, rules.pegs());
    }
}
