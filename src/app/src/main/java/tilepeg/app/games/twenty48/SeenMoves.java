package tilepeg.app.games.twenty48;

import java.util.ArrayList;
import java.util.List;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.engine.game.History;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** A game's moves as the coach is given them: boards alone, so that it cannot know the next tile. */
public final class SeenMoves {
    private SeenMoves() {}

    /** The last so many of the moves that stand. */
    public static List<SeenMove> last(int count, History<Twenty48, Direction> game) {
        int first = Math.max(0, game.cursor() - count);
        List<SeenMove> seen = new ArrayList<>();
        Twenty48 position = game.at(first).position();
        for (Direction move : game.cut().movesFrom(first)) {
            Twenty48 next = position.after(move);
            seen.add(new SeenMove(position.board(), move, next.board()));
            position = next;
        }
        return seen;
    }

    /** The plan that the player has been following. */
    public static Plan planOf(History<Twenty48, Direction> game) {
        return Plan.of(game.position().board(), last(Plan.HABIT_MOVES, game));
    }
}
