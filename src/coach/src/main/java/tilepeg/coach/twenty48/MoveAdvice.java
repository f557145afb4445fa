package tilepeg.coach.twenty48;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tilepeg.coach.twenty48.danger.Dangers;
import tilepeg.coach.twenty48.flaws.Comparison;
import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;

/**
 * A hint with its dangers and reasons, on a board that has a move.
 *
 * @param move the search's best among those that are about the safest
 * @param flaws what is wrong with each other legal move, the most dangerous first
 */
public record MoveAdvice(MoveHint hint, Dangers dangers, Direction move, Map<Direction, Flaw> flaws) {
    static MoveAdvice of(Board board, Odds odds, MoveHint hint, Dangers dangers) {
        Direction move = dangers.safest().stream()
                .sorted()
                .min(Comparator.comparingDouble(hint::loss))
                .orElseThrow();
        return new MoveAdvice(hint, dangers, move, Map.of()).seenFrom(board, odds, move);
    }

    /** The same with the given move for the advised one. */
    public MoveAdvice seenFrom(Board board, Odds odds, Direction advised) {
        Map<Direction, Flaw> flaws = new LinkedHashMap<>();
        dangers.moves().keySet().stream()
                .filter(other -> other != advised)
                .sorted(Comparator.<Direction>comparingDouble(
                                other -> dangers.of(other).chance())
                        .thenComparingDouble(hint::loss)
                        .reversed())
                .forEach(other -> flaws.put(other, Comparison.flawOf(board, odds, other, advised)));
        return new MoveAdvice(hint, dangers, advised, flaws);
    }

    /** The advised move, and then the others from the safest. */
    public List<Direction> ranked() {
        List<Direction> ranked = new ArrayList<>(flaws.keySet());
        ranked.add(move);
        Collections.reverse(ranked);
        return ranked;
    }
}
