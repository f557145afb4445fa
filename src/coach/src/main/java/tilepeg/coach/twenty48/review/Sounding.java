package tilepeg.coach.twenty48.review;

import java.util.Map;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.search.Precision;
import tilepeg.coach.twenty48.search.Search;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;

/**
 * What the search finds of one move of a game. The rest of its verdict follows from that quickly.
 *
 * @param values of the legal moves, guarded
 * @param shallow the same at depth 1, and not guarded
 * @param expected the played move's value, not guarded
 * @param outcome that once its new tile is known, or the same if the search did not see that far
 */
public record Sounding(
        Map<Direction, Double> values,
        Map<Direction, Double> shallow,
        double expected,
        double outcome,
        boolean sawTheTile,
        Precision precision) {
    public static Sounding of(SeenMove step, Search search) {
        Board board = step.before();
        int depth = search.usualDepth(board);
        Map<Direction, Double> searched = search.values(board, depth, Deadline.NEVER);
        double expected = searched.getOrDefault(step.move(), 0.0);
        return new Sounding(
                search.guarded(board, searched),
                search.values(board, 1, Deadline.NEVER),
                expected,
                depth > 1 ? search.outcome(step, depth) : expected,
                depth > 1,
                search.precision());
    }
}
