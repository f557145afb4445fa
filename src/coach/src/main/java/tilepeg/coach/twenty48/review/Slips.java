package tilepeg.coach.twenty48.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.twenty48.danger.Danger;
import tilepeg.coach.twenty48.danger.Dangers;
import tilepeg.coach.twenty48.danger.FalliblePlayer;
import tilepeg.coach.twenty48.teacher.Correction;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;

/** Confirms with fresh playouts the slips that a survey suggests, and picks those that make the moments. */
final class Slips {
    private static final int MOST_MOMENTS = 8;
    private static final int MOST_CHECKS = 10;
    private static final double SUSPECTED_GAP = 0.07;
    private static final double LEAST_GAP = 0.06;

    /** On a solved board, a move that cost fewer points is no moment. */
    private static final double LEAST_COST = 4;

    /** Slips this close together are one run. */
    private static final int RUN_SPACING = 4;

    /** The same flaw again within so many moves is one story too. */
    private static final int ECHO_MOVES = 25;

    private final List<MoveVerdict> verdicts;
    private final Survey survey;
    private final Function<Board, FalliblePlayer> players;
    private final WorkerPool workers;

    Slips(List<MoveVerdict> verdicts, Survey survey, WorkerPool workers) {
        this.verdicts = verdicts;
        this.survey = survey;
        players = survey.players();
        this.workers = workers;
    }

    /** A numbered move and its rivals, looked at closely. The survey takes the closer figure. */
    Dangers dangersAt(int number) {
        MoveVerdict verdict = verdicts.get(number - 1);
        return survey.lookClosely(
                number, () -> Dangers.of(verdict.step().before(), contenders(verdict), players, workers));
    }

    /** A move that the search or the teacher would play is never a slip. */
    Optional<Moment> confirm(int number) {
        MoveVerdict verdict = verdicts.get(number - 1);
        if (verdict.best() == verdict.played() || verdict.isAsTaught()) {
            return Optional.empty();
        }
        Dangers dangers = dangersAt(number);
        Danger played = dangers.of(verdict.played());
        Danger taught = dangers.of(verdict.ranking().move());
        if (verdict.exactCost().isEmpty()
                && (played.chance() - taught.chance() < LEAST_GAP || !played.clearlyExceeds(taught))) {
            return Optional.empty();
        }
        Ranking alone = verdict.alone();
        return Optional.of(new Moment(
                number,
                Correction.of(verdict.ranking(), verdict.played()),
                played.chance(),
                taught.chance(),
                !alone.isAsGood(verdict.played())
                        && alone.isAsGood(verdict.ranking().move())));
    }

    /** The slip itself, unless a far worse one follows at once. */
    Moment worstBeside(Moment slip) {
        return IntStream.rangeClosed(slip.number() + 1, Math.min(verdicts.size(), slip.number() + RUN_SPACING))
                .filter(number -> isFarWorse(number, slip))
                .mapToObj(this::confirm)
                .flatMap(Optional::stream)
                .max(Comparator.comparingDouble(Moment::gap))
                .orElse(slip);
    }

    /** The worst slip of each of the worst runs among some moves, in the order of play. A given moment stands for its own run. */
    List<Moment> moments(List<Moment> given, int first, int last) {
        List<Moment> moments = new ArrayList<>(given);
        List<Integer> suspects = IntStream.rangeClosed(first, last)
                .filter(this::isSuspect)
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(
                                number -> verdicts.get(number - 1).exactCost().orElse(survey.gap(number)))
                        .reversed())
                .toList();
        int checks = 0;
        for (int number : suspects) {
            if (moments.size() < MOST_MOMENTS
                    && checks < MOST_CHECKS
                    && moments.stream().noneMatch(moment -> standsFor(moment, number))) {
                checks++;
                confirm(number)
                        .filter(slip -> moments.stream().noneMatch(moment -> repeats(slip, moment)))
                        .ifPresent(moments::add);
            }
        }
        return moments.stream().sorted(Comparator.comparingInt(Moment::number)).toList();
    }

    /** The played move, the search's, the teacher's, and any other that is not plainly more dangerous than the search's. */
    private List<Direction> contenders(MoveVerdict verdict) {
        Board board = verdict.step().before();
        ToDoubleFunction<Direction> danger = move ->
                Danger.of(board, move, players.apply(board), Danger.Look.SURVEY).chance();
        return board.legalMoves().stream()
                .filter(move -> move == verdict.played()
                        || move == verdict.best()
                        || move == verdict.ranking().move()
                        || danger.applyAsDouble(move)
                                < survey.danger(verdict.number()) - survey.gap(verdict.number()) + SUSPECTED_GAP)
                .toList();
    }

    private static boolean repeats(Moment slip, Moment known) {
        return Math.abs(slip.number() - known.number()) <= ECHO_MOVES
                && slip.flaw().kind() == known.flaw().kind()
                && slip.flaw().figures().equals(known.flaw().figures());
    }

    private boolean isSuspect(int number) {
        MoveVerdict verdict = verdicts.get(number - 1);
        return verdict.exactCost().isPresent()
                ? verdict.exactCost().getAsDouble() >= LEAST_COST && !verdict.isAsTaught()
                : survey.gap(number) >= SUSPECTED_GAP;
    }

    /** A small slip does not hide a far worse one further on in its run. */
    private boolean standsFor(Moment moment, int number) {
        return Math.abs(number - moment.number()) <= RUN_SPACING
                || verdicts.get(number - 1).exactCost().isEmpty()
                        && inOneRun(moment.number(), number)
                        && !isFarWorse(number, moment);
    }

    private boolean isFarWorse(int number, Moment than) {
        return survey.gap(number) >= than.gap() + Story.TROUBLE;
    }

    private boolean inOneRun(int one, int other) {
        int reached = Math.min(one, other);
        for (int number = reached; number < Math.max(one, other) && number - reached <= RUN_SPACING; number++) {
            reached = isSuspect(number) ? number : reached;
        }
        return Math.max(one, other) - reached <= RUN_SPACING;
    }
}
