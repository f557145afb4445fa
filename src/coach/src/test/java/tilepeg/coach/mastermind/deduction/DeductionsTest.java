package tilepeg.coach.mastermind.deduction;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilepeg.coach.mastermind.proof.ChainChecker;
import tilepeg.coach.mastermind.proof.Claim;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.coach.mastermind.solver.Solver;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Rules;

/** Facts, contradictions and inquiries are checked against the plain list of codes that fit. */
@Tag("long")
class DeductionsTest {
    private static final Codes CLASSIC = new Solver(Rules.CLASSIC, 4).codes;

    private static List<Code> fitting(Rules rules, List<Clue> clues, List<Integer> rows) {
        return ChainChecker.allCodes(rules).stream()
                .filter(code -> rows.stream().allMatch(row -> clues.get(row).admits(code)))
                .toList();
    }

    private static List<Code> fitting(Rules rules, List<Clue> clues) {
        return fitting(rules, clues, IntStream.range(0, clues.size()).boxed().toList());
    }

    @Test
    void everyFactNeedsAllItsRowsAndHasAChainFromThemAlone() {
        Random random = new Random(1);
        for (Rules rules : List.of(Rules.CLASSIC, new Rules(3, 4, 10, true), new Rules(4, 5, 10, false))) {
            Codes codes = new Solver(rules, 4).codes;
            for (int game = 0; game < 60; game++) {
                List<Clue> clues = ChainChecker.playAtRandom(codes, random);
                List<Deduction> facts = new Deductions(codes, clues).facts();
                List<List<Code>> bySet = IntStream.range(0, 1 << clues.size())
                        .mapToObj(set -> fitting(rules, clues, Evidence.rowsOf(set)))
                        .toList();

                assertThat(facts).extracting(fact -> fact.rows().size()).isSorted();
                for (Deduction fact : facts) {
                    Predicate<Code> holds = code -> ChainChecker.isTrue(fact.claim(), code);
                    assertThat(new ChainChecker(rules, clues).check(fact.steps()))
                            .isNotEmpty()
                            .allMatch(holds);
                    assertThat(fact.steps()).allMatch(step -> fact.rows().containsAll(step.rows()));
                    assertThat(IntStream.range(0, bySet.size())
                                    .filter(set ->
                                            Integer.bitCount(set) < fact.rows().size()))
                            .noneMatch(set -> bySet.get(set).stream().allMatch(holds));
                }
                List<Code> left = fitting(rules, clues);
                assertThat(facts.stream()
                                .filter(fact -> fact.claim().kind() == Claim.Kind.IS)
                                .count())
                        .isEqualTo(IntStream.range(0, rules.pegs())
                                .filter(hole -> left.stream()
                                                .map(code -> code.colour(hole))
                                                .distinct()
                                                .count()
                                        == 1)
                                .count());
            }
        }
    }

    @Test
    void aContradictionNamesARowThatTheGuessBreaks() {
        Random random = new Random(2);
        for (int game = 0; game < 500; game++) {
            List<Clue> clues = ChainChecker.playAtRandom(CLASSIC, random);
            Code guess = CLASSIC.code(random.nextInt(CLASSIC.size));
            Optional<Contradiction> found =
                    Contradiction.of(CLASSIC, clues, CLASSIC.fitting(CLASSIC.all(), clues), guess);

            assertThat(found.isEmpty()).isEqualTo(fitting(Rules.CLASSIC, clues).contains(guess));
            found.ifPresent(how -> {
                assertThat(how.rows())
                        .contains(how.row())
                        .noneMatch(row -> clues.get(row).admits(guess));
                assertThat(how.would()).isNotEqualTo(how.got());
            });
        }
    }

    @Test
    void whatAGuessIsSaidToTellIsOpenAndEveryFeedbackSettlesIt() {
        Random random = new Random(3);
        Set<Inquiry.Kind> seen = EnumSet.noneOf(Inquiry.Kind.class);
        for (int game = 0; game < 1000; game++) {
            List<Clue> clues = ChainChecker.playAtRandom(CLASSIC, random);
            Code guess = CLASSIC.code(random.nextInt(CLASSIC.size));
            List<Code> left = fitting(Rules.CLASSIC, clues);
            for (Inquiry inquiry : Inquiry.of(CLASSIC, guess, CLASSIC.fitting(CLASSIC.all(), clues))) {
                seen.add(inquiry.kind());
                Function<Code, Object> answer = code -> answer(inquiry, code);
                assertThat(left.stream().map(answer).distinct()).hasSizeGreaterThan(1);
                if (inquiry.kind().compareTo(Inquiry.Kind.TRIES_COLOURS) < 0) {
                    assertThat(left.stream()
                                    .collect(Collectors.groupingBy(
                                            code -> Feedback.of(code, guess),
                                            Collectors.mapping(answer, Collectors.toSet())))
                                    .values())
                            .allMatch(answers -> answers.size() == 1);
                } else {
                    assertThat(guess.colours()).containsAll(inquiry.colours());
                }
            }
        }
        assertThat(seen).contains(Inquiry.Kind.values());
    }

    private static Object answer(Inquiry inquiry, Code code) {
        int colour = inquiry.colours().get(0);
        return switch (inquiry.kind()) {
            case WHERE ->
                inquiry.holes().stream()
                        .filter(hole -> code.colour(hole) == colour)
                        .findAny()
                        .orElseThrow();
            case WHICH ->
                inquiry.colours().stream()
                        .filter(one -> one == code.colour(inquiry.holes().get(0)))
                        .findAny()
                        .orElseThrow();
            case WHETHER, TRIES_COLOURS ->
                inquiry.colours().stream().map(code.colours()::contains).toList();
            case HOW_OFTEN -> Collections.frequency(code.colours(), colour);
            case WHETHER_THERE, TRIES_HOLE -> code.colour(inquiry.holes().get(0)) == colour;
        };
    }
}
