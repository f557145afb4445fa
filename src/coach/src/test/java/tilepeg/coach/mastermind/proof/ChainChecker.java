package tilepeg.coach.mastermind.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.coach.mastermind.solver.Solver;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;
import tilepeg.engine.mastermind.Rules;

/** Checks a chain against the plain list of all codes. It shares no reasoning with the prover. */
public record ChainChecker(Rules rules, List<Clue> clues) {
    private static final Map<Rules, List<Code>> ALL = new ConcurrentHashMap<>();

    public static List<Code> allCodes(Rules rules) {
        return ALL.computeIfAbsent(rules, setup -> {
            Codes codes = new Solver(setup, 4).codes;
            return IntStream.of(codes.all()).mapToObj(codes::code).toList();
        });
    }

    /** People often change one peg of their last guess. */
    public static List<Clue> playAtRandom(Codes codes, Random random) {
        List<Clue> clues = new ArrayList<>();
        Code secret = codes.code(random.nextInt(codes.size));
        int guess = random.nextInt(codes.size);
        for (int rows = 1 + random.nextInt(6); rows > 0; rows--) {
            clues.add(new Clue(codes.code(guess), Feedback.of(secret, codes.code(guess))));
            guess = random.nextInt(4) == 0 ? (guess + 1) % codes.size : random.nextInt(codes.size);
        }
        return clues;
    }

    public static boolean isTrue(Claim claim, Code code) {
        return claim.kind() == Claim.Kind.COUNT
                ? count(code, claim.colour()) >= claim.least() && count(code, claim.colour()) <= claim.most()
                : (code.colour(claim.hole()) == claim.colour()) == (claim.kind() == Claim.Kind.IS);
    }

    /** Returns the codes that agree with all its facts. */
    public List<Code> check(List<Step> chain) {
        return check(chain, allCodes(rules), new ArrayList<>());
    }

    private List<Code> check(List<Step> chain, List<Code> start, List<Claim> said) {
        List<Code> open = start;
        for (Step step : chain) {
            List<Code> fitting = open.stream()
                    .filter(code ->
                            step.rows().stream().allMatch(row -> clues.get(row).admits(code)))
                    .toList();
            require(
                    step.facts().stream().allMatch(fact -> fitting.stream().allMatch(code -> isTrue(fact, code))),
                    "follows",
                    step);
            require(!step.facts().isEmpty() || fitting.isEmpty(), "breaks its row", step);
            require(
                    step.lit().stream().allMatch(cell -> step.rows().contains(cell.row())),
                    "lights its own rows",
                    step);
            require(isArgued(step, open, said), "is argued truly", step);
            for (Claim fact : step.facts()) {
                require(said.stream().noneMatch(earlier -> plainlyImplies(earlier, fact)), "is new", step);
                said.add(fact);
                open = open.stream().filter(code -> isTrue(fact, code)).toList();
            }
        }
        return open;
    }

    private static boolean plainlyImplies(Claim earlier, Claim fact) {
        if (fact.kind() == Claim.Kind.COUNT) {
            return earlier.colour() == fact.colour()
                    && (earlier.kind() == Claim.Kind.COUNT
                            ? earlier.least() >= fact.least() && earlier.most() <= fact.most()
                            : earlier.kind() == Claim.Kind.IS && fact.least() <= 1 && fact.most() == Claim.UNBOUNDED);
        }
        return earlier.equals(fact)
                || earlier.isAbsence() && earlier.colour() == fact.colour()
                || earlier.kind() == Claim.Kind.IS && earlier.hole() == fact.hole();
    }

    private boolean isArgued(Step step, List<Code> open, List<Claim> said) {
        if (step.argument() instanceof Argument.Supposition tried) {
            List<Claim> then = new ArrayList<>(said);
            then.add(tried.supposed());
            check(tried.steps(), where(open, tried.supposed()), then);
            Step last = tried.steps().get(tried.steps().size() - 1);
            return tried.steps().size() <= 4
                    && last.facts().isEmpty()
                    && last.rows().size() == 1;
        }
        if (step.argument() instanceof Argument.Listing listed) {
            List<Code> cases = where(open, listed.supposed()).stream()
                    .filter(code -> listed.fitting().stream()
                            .allMatch(row -> clues.get(row).admits(code)))
                    .toList();
            return cases.size() == listed.codes()
                    && listed.shown().stream()
                            .allMatch(one -> cases.contains(one.code())
                                    && !clues.get(one.row()).admits(one.code()));
        }
        return step.argument() instanceof Argument.Comparison both
                ? isTrue(both, open)
                : isTrue(
                        (Argument.Plain) step.argument(),
                        step.rows().stream().map(clues::get).toList(),
                        open);
    }

    private boolean isTrue(Argument.Comparison both, List<Code> open) {
        Clue one = clues.get(both.row());
        Clue other = clues.get(both.other());
        if (both.ofBlacks()) {
            return one.feedback().black() - other.feedback().black() == both.lead()
                    && holes().allMatch(hole -> (one.guess().colour(hole)
                                    != other.guess().colour(hole))
                            == both.own().stream().anyMatch(peg -> peg.hole().orElseThrow() == hole))
                    && all(
                            open,
                            code -> inPlace(both.earning(), code)
                                            == both.earning().size()
                                    && inPlace(both.idle(), code) == 0);
        }
        return score(one) - score(other) == both.lead()
                && colours(both.own())
                        .equals(beyond(one.guess().colours(), other.guess().colours()))
                && colours(both.theirs())
                        .equals(beyond(other.guess().colours(), one.guess().colours()))
                && all(
                        open,
                        code -> both.earning().stream()
                                        .allMatch(peg -> count(code, peg.colour()) > (peg.isFurther() ? 1 : 0))
                                && both.idle().stream()
                                        .allMatch(peg -> peg.isFurther() || count(code, peg.colour()) == 0));
    }

    /** What the sentence says of the feedback, and of what is known beforehand. */
    private boolean isTrue(Argument.Plain plain, List<Clue> rows, List<Code> open) {
        List<Integer> pegs = colours(plain.pegs());
        List<Integer> others = colours(plain.others());
        List<Integer> row =
                rows.stream().flatMap(clue -> clue.guess().colours().stream()).toList();
        int score = rows.stream().mapToInt(ChainChecker::score).sum();
        Function<Code, List<Integer>> scoring = code -> beyond(code.colours(), beyond(code.colours(), row));
        Function<Code, List<Integer>> missing = code -> beyond(code.colours(), row);
        Function<Code, List<Integer>> byOthers = code -> scoring.apply(code).stream()
                .filter(colour -> !pegs.contains(colour))
                .toList();
        boolean scoreIsTold = plain.figure() == score;
        boolean missingIsTold = scoreIsTold
                && plain.share() == rules.pegs() - score
                && all(
                        open,
                        code -> rows.stream()
                                        .mapToInt(clue -> score(new Clue(code, Feedback.of(code, clue.guess()))))
                                        .sum()
                                == scoring.apply(code).size());
        return switch (plain.reason()) {
            case NOTHING_SCORED -> score == 0;
            case ALL_SCORED -> score == rules.pegs() && within(pegs, row);
            case ALL_BLACK -> rows.get(0).isMatch();
            case ONE_COLOUR -> scoreIsTold && Set.copyOf(row).equals(Set.copyOf(pegs));
            case SCORE_SPENT ->
                scoreIsTold && pegs.size() == score && all(open, code -> within(pegs, scoring.apply(code)));
            case SCORE_NEEDED ->
                scoreIsTold && pegs.size() == score && all(open, code -> within(scoring.apply(code), pegs));
            case ONLY_COLOUR, SCORE_SHARED ->
                scoreIsTold
                        && others.size() == plain.share()
                        && all(open, code -> byOthers.apply(code).equals(others));
            case SCORE_AT_LEAST ->
                scoreIsTold && all(open, code -> byOthers.apply(code).size() <= plain.share());
            case SCORED_TOO_LITTLE ->
                scoreIsTold && plain.share() == Collections.frequency(row, pegs.get(0)) && plain.share() > score;
            case SCORE_AT_MOST ->
                scoreIsTold
                        && plain.share() == score - others.size()
                        && all(open, code -> within(others, byOthers.apply(code)));
            case NONE_MISSING -> missingIsTold && plain.share() == 0;
            case MISSING_KNOWN ->
                missingIsTold && pegs.size() == plain.share() && all(open, code -> within(pegs, missing.apply(code)));
            case MISSING_LEFT ->
                missingIsTold && pegs.size() == plain.share() && all(open, code -> within(missing.apply(code), pegs));
            case MISSING_FEW -> missingIsTold && all(open, code -> within(others, missing.apply(code)));
            case MISSING_COLOUR ->
                missingIsTold && all(open, code -> pegs.containsAll(beyond(missing.apply(code), others)));
            case SCORES_MORE ->
                scoreIsTold && pegs.size() > score && all(open, code -> within(pegs, scoring.apply(code)));
            case SCORES_LESS ->
                scoreIsTold && pegs.size() < score && all(open, code -> within(scoring.apply(code), pegs));
            case MISSES_MORE ->
                scoreIsTold
                        && plain.share() < score
                        && all(
                                open,
                                code -> within(pegs, missing.apply(code))
                                        && scoring.apply(code).size() <= plain.share());
            case MISSES_LESS ->
                scoreIsTold
                        && plain.share() == rows.get(0).guess().pegs() - score
                        && pegs.size() < plain.share()
                        && all(open, code -> within(missing.apply(code), pegs));
            default -> isTrueOfHoles(plain, rows, open);
        };
    }

    private boolean isTrueOfHoles(Argument.Plain plain, List<Clue> rows, List<Code> open) {
        List<Integer> pegs = colours(plain.pegs());
        List<Integer> others = colours(plain.others());
        List<Integer> row =
                rows.stream().flatMap(clue -> clue.guess().colours().stream()).toList();
        int black = rows.stream().mapToInt(clue -> clue.feedback().black()).sum();
        int score = rows.stream().mapToInt(ChainChecker::score).sum();
        int figure = plain.figure();
        Function<Code, Integer> blacks =
                code -> Feedback.of(code, rows.get(0).guess()).black();
        return switch (plain.reason()) {
            case LAST_COLOUR, LAST_HOLES ->
                rows.isEmpty() && all(open, code -> inPlace(plain.pegs(), code) == pegs.size());
            case COUNT_REACHED -> all(open, code -> inPlace(plain.pegs(), code) == count(code, pegs.get(0)));
            case HOLES_TAKEN, JUST_ENOUGH ->
                pegs.size() == rules.pegs() && all(open, code -> within(pegs, code.colours()));
            case HOLES_LEFT -> all(open, code -> rules.pegs() - count(code, pegs.get(0)) <= plain.share());
            case NO_BLACK -> black == 0;
            case BLACKS_NEEDED, FEWER_BLACK ->
                figure == black
                        && (pegs.size() == black) == (plain.reason() == Reason.BLACKS_NEEDED)
                        && all(open, code -> inPlace(plain.pegs(), code) == blacks.apply(code));
            case BLACKS_SPENT, MORE_BLACK ->
                figure == black
                        && (pegs.size() == black) == (plain.reason() == Reason.BLACKS_SPENT)
                        && inPlace(plain.pegs(), rows.get(0).guess()) == pegs.size()
                        && all(open, code -> inPlace(plain.pegs(), code) == pegs.size());
            case BLACKS_ADD_UP ->
                black == rules.pegs()
                        && holes().allMatch(hole -> rows.stream()
                                        .map(clue -> clue.guess().colour(hole))
                                        .distinct()
                                        .count()
                                == rows.size());
            case SCORES_IN_PLACE, MISPLACED_IDLE ->
                figure == score - black
                        && others.size() == figure
                        && all(
                                open,
                                code -> within(others, white(code, row))
                                        && (plain.reason() == Reason.SCORES_IN_PLACE
                                                ? within(pegs, code.colours())
                                                : inPlace(plain.pegs(), code) == 0));
            case MORE_WHITE ->
                figure == score - black && pegs.size() > figure && all(open, code -> within(pegs, white(code, row)));
            default -> throw new AssertionError(plain.reason() + " is not checked");
        };
    }

    /** The colours of a row's pegs that earn a white one. */
    private List<Integer> white(Code code, List<Integer> row) {
        List<Integer> inPlace = holes().filter(hole -> code.colour(hole) == row.get(hole))
                .mapToObj(row::get)
                .toList();
        return beyond(beyond(row, beyond(row, code.colours())), inPlace);
    }

    /** Some pegs without one for each of some others, in ascending order. */
    private static List<Integer> beyond(List<Integer> some, List<Integer> others) {
        List<Integer> rest = new ArrayList<>(some);
        others.forEach(rest::remove);
        Collections.sort(rest);
        return rest;
    }

    private static boolean within(List<Integer> some, List<Integer> others) {
        return beyond(some, others).isEmpty();
    }

    private static long inPlace(List<Peg> pegs, Code code) {
        return pegs.stream()
                .filter(peg -> code.colour(peg.hole().orElseThrow()) == peg.colour())
                .count();
    }

    private static List<Integer> colours(List<Peg> pegs) {
        return pegs.stream().map(Peg::colour).sorted().toList();
    }

    private static List<Code> where(List<Code> codes, Claim claim) {
        return codes.stream().filter(code -> isTrue(claim, code)).toList();
    }

    private static boolean all(List<Code> codes, Predicate<Code> test) {
        return codes.stream().allMatch(test);
    }

    private static int count(Code code, int colour) {
        return Collections.frequency(code.colours(), colour);
    }

    private static List<Integer> pegsOf(List<Clue> rows) {
        return rows.stream().flatMap(clue -> clue.guess().colours().stream()).toList();
    }

    private static int score(Clue clue) {
        return clue.feedback().black() + clue.feedback().white();
    }

    private IntStream holes() {
        return IntStream.range(0, rules.pegs());
    }

    private void require(boolean holds, String what, Step step) {
        assertThat(holds)
                .as(() -> "That it " + what + ": " + step + " from " + clues + " in " + rules)
                .isTrue();
    }
}
