package tilepeg.app.desktop.games.twenty48.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tilepeg.coach.twenty48.MoveAdvice;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.engine.twenty48.Direction;

/**
 * A hint as the panel shows it.
 *
 * @param advice its dangers and reasons, once they have been measured
 * @param marked whether this hint is what marked the game as assisted
 */
public record ShownHint(MoveHint hint, Optional<MoveAdvice> advice, boolean marked) {
    public Optional<Direction> move() {
        return ranked().stream().findFirst();
    }

    /** The legal moves, the advised one first. */
    List<Direction> ranked() {
        return advice.map(MoveAdvice::ranked)
                .orElseGet(() -> hint.values().keySet().stream()
                        .sorted(Comparator.comparingDouble(hint::loss))
                        .toList());
    }
}
