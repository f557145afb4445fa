package tilepeg.coach.twenty48.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.review.Grade;
import tilepeg.coach.review.Review;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.coach.twenty48.search.Search;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.search.Survival;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;

/** Grades each move of a game of 2048 by the share of the best move's value that it gave up. */
public final class MoveReview {
    private static final double GOOD = 0.002;
    private static final double INACCURACY = 0.02;
    private static final double MISTAKE = 0.15;

    /** The loss at which a move counts as half accurate. */
    private static final double HALF_ACCURATE = 0.001;

    private static final int MOST_HIGHLIGHTS = 5;

    /** Slips this close together are one story, and only the worst of them is a highlight. */
    private static final int MOVES_APART = 4;

    private MoveReview() {}

    public static Review<MoveVerdict> of(
            List<SeenMove> steps, Function<Board, Search> searches, WorkerPool workers, DoubleConsumer progress) {
        MoveVerdict[] judged = new MoveVerdict[steps.size()];
        workers.share(judged.length, (worker, index) -> {
            Deadline.throwIfCancelled();
            SeenMove step = steps.get(index);
            judged[index] = judge(index + 1, step, searches.apply(step.before()));
            progress.accept((index + 1.0) / judged.length);
        });
        List<MoveVerdict> verdicts = List.of(judged);
        double accuracy = 100
                * verdicts.stream()
                        .filter(verdict -> !verdict.forced())
                        .mapToDouble(verdict -> 1 / (1 + verdict.loss() / HALF_ACCURATE))
                        .average()
                        .orElse(1);
        return new Review<>(
                verdicts,
                highlights(verdicts),
                accuracy,
                steps.stream()
                        .map(SeenMove::before)
                        .anyMatch(board -> searches.apply(board).isRough()));
    }

    private static MoveVerdict judge(int number, SeenMove step, Search search) {
        Board board = step.before();
        int depth = search.usualDepth(board);
        Map<Direction, Double> searched = search.values(board, depth, Deadline.NEVER);
        Map<Direction, Double> values = new Survival(search.odds()).guard(board, searched);
        double loss = MoveHint.loss(values, step.move());
        Grade grade = Grade.of(loss, GOOD, INACCURACY, MISTAKE);
        Direction best =
                grade == Grade.BEST ? step.move() : MoveHint.best(values).orElseThrow();
        double before = MoveHint.highest(values);
        double expected = searched.getOrDefault(step.move(), 0.0);
        // The tile's luck is the next board's value against the average of all the boards that might have come.
        double after = depth > 1 ? search.outcome(step, depth) : expected;
        return new MoveVerdict(
                number,
                step,
                search.odds(),
                best,
                loss,
                grade,
                (after - expected) / Math.max(1, before),
                before,
                after,
                values.size() == 1,
                depth > 1);
    }

    /** Ranked by the value lost, and not by its share: late in a lost game there is little left to lose. */
    private static List<MoveVerdict> highlights(List<MoveVerdict> verdicts) {
        List<MoveVerdict> points = new ArrayList<>();
        verdicts.stream()
                .filter(verdict -> !verdict.grade().isSound())
                .sorted(Comparator.comparingDouble(verdict -> -verdict.loss() * verdict.bestValue()))
                .forEachOrdered(verdict -> {
                    if (points.size() < MOST_HIGHLIGHTS
                            && points.stream()
                                    .allMatch(point -> Math.abs(point.number() - verdict.number()) >= MOVES_APART)) {
                        points.add(verdict);
                    }
                });
        return List.copyOf(points);
    }
}
