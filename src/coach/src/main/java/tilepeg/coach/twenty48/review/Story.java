package tilepeg.coach.twenty48.review;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.review.Review;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.skills.Style;
import tilepeg.engine.twenty48.Board;

/**
 * A game of 2048, told in how it was played, and in its danger.
 *
 * @param level that of the player whom the dangers are true of
 * @param dangers that of each move played; none where a large board had too much room for playouts to tell anything
 * @param moments in the order of play
 * @param scares how often the danger rose high before the crisis, or before the end if there was none
 * @param luck none if no tile could have mattered
 * @param survey where more moments may be found; none in an outline
 */
public record Story(
        Review<MoveVerdict> grades,
        Style style,
        Level level,
        List<OptionalDouble> dangers,
        List<Moment> moments,
        Optional<Crisis> crisis,
        int scares,
        Optional<Luck> luck,
        Optional<Survey> survey) {
    /** From this danger up, a board is in trouble. */
    public static final double TROUBLE = 0.2;

    /** Under this it is calm. */
    public static final double CALM = 0.06;

    /** What can be told before any playout. */
    static Story outline(Review<MoveVerdict> grades, Style style, Level level) {
        return new Story(
                grades,
                style,
                level,
                Collections.nCopies(grades.verdicts().size(), OptionalDouble.empty()),
                List.of(),
                Optional.empty(),
                0,
                Optional.empty(),
                Optional.empty());
    }

    public boolean isOutline() {
        return survey.isEmpty();
    }

    public boolean isMeasured() {
        return dangers.stream().anyMatch(OptionalDouble::isPresent);
    }

    /** Whether every board was solved. */
    public boolean isExact() {
        return areExact(grades.verdicts());
    }

    static boolean areExact(List<MoveVerdict> verdicts) {
        return verdicts.stream().allMatch(verdict -> verdict.exactCost().isPresent());
    }

    /** Its moments among some moves, with as many more as a whole game may have. Slow. */
    public List<Moment> momentsWithin(int first, int last) {
        try (WorkerPool workers = WorkerPool.ofAllCores()) {
            return new Slips(grades.verdicts(), survey.orElseThrow().copy(), workers)
                    .moments(
                            moments.stream()
                                    .filter(moment -> moment.number() >= first && moment.number() <= last)
                                    .toList(),
                            first,
                            last);
        }
    }

    public Optional<Moment> momentAt(int number) {
        return moments.stream().filter(moment -> moment.number() == number).findFirst();
    }

    public Optional<Moment> worst() {
        return moments.stream()
                .max(Comparator.comparingDouble(moment ->
                        grades.verdicts().get(moment.number() - 1).exactCost().orElse(moment.gap())));
    }

    /** Whether the crisis is only that of the board itself, as on a small one. Nothing turned there. */
    public boolean wasAlwaysInTrouble() {
        return crisis().filter(crisis -> crisis.cause() != Crisis.Cause.SLIP && isOpening(crisis.start()))
                .isPresent();
    }

    /** The crisis, if the game turned there. Exact costs tell a solved game better. */
    public Optional<Crisis> turn() {
        return crisis().filter(crisis -> !wasAlwaysInTrouble() && !isExact());
    }

    /** The first move, or an early one with most cells still free. */
    private boolean isOpening(int move) {
        Board board = grades().verdicts().get(move - 1).step().before();
        int cells = board.size().cells();
        return move == 1 || move <= cells && 2 * board.emptyCells() > cells;
    }
}
