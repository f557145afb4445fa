package tilepeg.coach.twenty48.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.review.Grade;
import tilepeg.coach.review.Review;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.coach.twenty48.search.Precision;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.skills.SkillCounter;
import tilepeg.coach.twenty48.skills.Style;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Size;

/** Grades each move of a game of 2048 by the share of the best move's value that it gave up. */
public final class MoveReview {
    private static final double GOOD = 0.002;
    private static final double INACCURACY = 0.02;
    private static final double MISTAKE = 0.15;

    /** A move's regret counts up to this, so that one fatal move does not outweigh a whole game. */
    private static final double MOST_REGRET = 0.1;

    /** A level starts as if so much regret had been seen of a casual player, so that a few moves prove little. */
    private static final double PRIOR_REGRET = 0.05;

    private static final double PRIOR_STRAYED = 0.3;

    private static final int MOST_HIGHLIGHTS = 5;

    /** Slips this close together are one story, and only the worst of them is a highlight. */
    private static final int MOVES_APART = 4;

    private MoveReview() {}

    /** The soundings are asked for by a move's index, on any of the workers. */
    public static Review<MoveVerdict> of(
            List<SeenMove> steps,
            Odds odds,
            IntFunction<Sounding> soundings,
            WorkerPool workers,
            DoubleConsumer progress) {
        MoveVerdict[] judged = new MoveVerdict[steps.size()];
        workers.share(judged.length, (worker, index) -> {
            Deadline.throwIfCancelled();
            SeenMove step = steps.get(index);
            judged[index] = judge(
                    index + 1, step, Plan.of(step.before(), steps.subList(0, index)), odds, soundings.apply(index));
            progress.accept((index + 1.0) / judged.length);
        });
        List<MoveVerdict> verdicts = List.of(judged);
        double accuracy = 100 * (1 - strayed(verdicts, 0));
        return new Review<>(
                verdicts,
                highlights(verdicts),
                accuracy,
                verdicts.stream().anyMatch(verdict -> verdict.ranking().precision() == Precision.ROUGH));
    }

    /** The same grades, with the teacher keeping to one plan throughout. */
    public static Review<MoveVerdict> under(Plan plan, Review<MoveVerdict> grades) {
        List<MoveVerdict> verdicts =
                grades.verdicts().stream().map(verdict -> verdict.under(plan)).toList();
        return new Review<>(verdicts, highlights(verdicts), grades.accuracy(), grades.rough());
    }

    /** The level that some moves show. */
    public static Level levelOf(List<MoveVerdict> verdicts) {
        Size size = verdicts.isEmpty()
                ? Size.CLASSIC
                : verdicts.get(0).step().before().size();
        return Level.of(strayed(verdicts, PRIOR_REGRET), verdicts.size(), size);
    }

    /** How the moves with some numbers were played. */
    public static Style styleOf(List<MoveVerdict> verdicts, IntPredicate numbers) {
        List<SkillCounter.Played> moves = verdicts.stream()
                .filter(verdict -> numbers.test(verdict.number()))
                .map(verdict -> new SkillCounter.Played(verdict.number(), verdict.played(), verdict.ranking()))
                .toList();
        Board last = verdicts.get(verdicts.size() - 1).step().after();
        return SkillCounter.styleOf(
                moves, !last.hasMove() && last.largestTile() < last.size().usualGoal());
    }

    /** The share of random moves that would have cost as much as these did. */
    private static double strayed(List<MoveVerdict> verdicts, double prior) {
        double random =
                prior + verdicts.stream().mapToDouble(MoveVerdict::randomRegret).sum();
        double played = prior * PRIOR_STRAYED
                + verdicts.stream().mapToDouble(MoveVerdict::regret).sum();
        // Where hardly anything was at stake, hardly anything was lost.
        return Math.min(1, played / Math.max(MOST_REGRET, random));
    }

    private static MoveVerdict judge(int number, SeenMove step, Plan plan, Odds odds, Sounding sounding) {
        Map<Direction, Double> values = sounding.values();
        double loss = MoveHint.loss(values, step.move());
        Grade grade = Grade.of(loss, GOOD, INACCURACY, MISTAKE);
        Direction best =
                grade == Grade.BEST ? step.move() : MoveHint.best(values).orElseThrow();
        double before = MoveHint.highest(values);
        Ranking ranking = Ranking.of(step.before(), odds, plan, values, sounding.precision());
        // The levels' players move at depth 1, and a move that is taught is no fault either.
        ToDoubleFunction<Direction> regret = move -> Math.min(
                Math.min(MOST_REGRET, ranking.gap(move)),
                Math.min(MoveHint.loss(values, move), MoveHint.loss(sounding.shallow(), move)));
        return new MoveVerdict(
                number,
                step,
                ranking,
                best,
                loss,
                grade,
                (sounding.outcome() - sounding.expected()) / Math.max(1, before),
                before,
                sounding.outcome(),
                regret.applyAsDouble(step.move()),
                values.keySet().stream().mapToDouble(regret).average().orElseThrow(),
                sounding.sawTheTile());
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
