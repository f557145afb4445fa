package tilepeg.coach.twenty48.teacher;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.engine.twenty48.Direction;

/**
 * A board that thinking can answer. A move is wrong only if it clearly costs, for a reason that can be seen on the board which it
 * leaves. Every other move counts as right.
 */
public record PlainChoice(Ranking ranking, Set<Direction> wrong) {
    /** The share of the teacher's worth that is clearly a cost. */
    private static final double CLEAR_GAP = 0.01;

    private static final Set<Flaw.Kind> SEEN = EnumSet.of(
            Flaw.Kind.MAY_END_AT_ONCE,
            Flaw.Kind.LEAVES_NO_MERGE,
            Flaw.Kind.LEAVES_THE_CORNER,
            Flaw.Kind.MISSES_THE_CORNER,
            Flaw.Kind.MAY_FORCE_IT_OUT,
            Flaw.Kind.MISSES_A_MERGE,
            Flaw.Kind.MISSES_A_PAIR);

    /** Nothing unless half of the moves or more are wrong. The teacher's may leave the plan only to stay alive. */
    public static Optional<PlainChoice> of(Ranking ranking) {
        boolean leavesThePlan = Departure.of(ranking, ranking.move()).isPresent();
        Set<Direction> wrong = ranking.moves().stream()
                .filter(move -> ranking.gap(move) >= CLEAR_GAP && !ranking.isAsGood(move))
                .filter(move -> {
                    Flaw flaw = Correction.of(ranking, move).flaw();
                    return SEEN.contains(flaw.kind()) && (flaw.isRisk() || !leavesThePlan);
                })
                .collect(Collectors.toUnmodifiableSet());
        return Optional.of(new PlainChoice(ranking, wrong))
                .filter(choice -> 2 * wrong.size() >= ranking.moves().size());
    }
}
