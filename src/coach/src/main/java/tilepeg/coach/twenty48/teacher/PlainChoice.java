package tilepeg.coach.twenty48.teacher;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.coach.twenty48.flaws.Theme;
import tilepeg.engine.twenty48.Direction;

/**
 * A board that thinking can answer. A move is wrong only if it clearly costs, for a reason that can be seen on the board which it
 * leaves. Every other move counts as right.
 */
public record PlainChoice(Ranking ranking, Set<Direction> wrong) {
    /** The share of the teacher's worth that is clearly a cost. */
    private static final double CLEAR_GAP = 0.01;

    private static final double BLUNDER = 0.1;

    /** In percentage points of games that soon end. */
    private static final long CLEAR_RISK = 15;

    private static final Set<Flaw.Kind> SEEN = EnumSet.of(
            Flaw.Kind.LEAVES_THE_CORNER,
            Flaw.Kind.MISSES_THE_CORNER,
            Flaw.Kind.MAY_FORCE_IT_OUT,
            Flaw.Kind.MISSES_A_MERGE,
            Flaw.Kind.MISSES_A_PAIR);

    /** Nothing unless half of the moves or more are wrong, and none of the rest is a blunder. */
    public static Optional<PlainChoice> of(Ranking ranking) {
        boolean leavesThePlan = Departure.of(ranking, ranking.move()).isPresent();
        Set<Direction> wrong = ranking.moves().stream()
                .filter(move -> ranking.gap(move) >= CLEAR_GAP && !ranking.isAsGood(move))
                .filter(move -> isSeen(Correction.of(ranking, move).flaw(), leavesThePlan))
                .collect(Collectors.toUnmodifiableSet());
        boolean isPlain = 2 * wrong.size() >= ranking.moves().size()
                && ranking.moves().stream().allMatch(move -> wrong.contains(move) || ranking.gap(move) < BLUNDER);
        return isPlain ? Optional.of(new PlainChoice(ranking, wrong)) : Optional.empty();
    }

    /** The teacher's own move may leave the plan only to stay alive. */
    private static boolean isSeen(Flaw flaw, boolean leavesThePlan) {
        return flaw.theme() == Theme.DEAD_END
                ? flaw.figures().get(0) - flaw.figures().get(1) >= CLEAR_RISK
                : SEEN.contains(flaw.kind()) && !leavesThePlan;
    }
}
