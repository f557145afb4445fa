package tilepeg.coach.twenty48;

import java.util.Map;
import tilepeg.coach.review.Deadline;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Shift;
import tilepeg.engine.twenty48.Spawn;

/** Expectimax for one kind of board. Depth 1 values a move by what it leaves; each further level adds a tile and a move. */
interface Search {
    double CHANCE_OF_FOUR = 1.0 / Spawn.FOUR_ONE_IN;

    /** The value of each legal move. All are positive, and a lost game is worth nothing. */
    Map<Direction, Double> values(Board board, int depth, Deadline deadline);

    /** The part of a move's value that comes from its own points. */
    double reward(Shift shift);

    /** The depth of a hint in the window, and of a review. */
    int usualDepth(Board board);
}
