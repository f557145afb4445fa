package tilepeg.app.games.twenty48.learn;

import java.util.List;
import java.util.stream.LongStream;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Deal;
import tilepeg.engine.twenty48.Setup;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Spawn;
import tilepeg.engine.twenty48.Twenty48;

/** Ordered boards, from which one stage of a game can be practised without playing up to it. */
public final class Stages {
    private static final long LARGEST = 16_384;
    private static final long SMALLEST_IN_THE_CHAIN = 8;

    private Stages() {}

    /** The largest tiles that a size's stages begin with. On a small board, each leaves room for the next. */
    public static List<Long> tiles(Size size) {
        long most = Math.min(LARGEST, size.largestTile() / 2);
        return LongStream.iterate(Math.min(128, size.usualGoal() / 2), tile -> tile <= most, tile -> 2 * tile)
                .boxed()
                .toList();
    }

    /** The tile in the plan's corner, a chain of halves along its edge, and a new tile. */
    public static Twenty48 start(Setup setup, long largest, Plan plan, long seed) {
        Board board = Board.empty(setup.size());
        long tile = largest;
        for (Cell cell : plan.edge(setup.size())) {
            board = board.with(cell, tile < SMALLEST_IN_THE_CHAIN ? 0 : tile);
            tile /= 2;
        }
        board = board.with(Spawn.on(board, SplitMix64.forStep(seed, 0), setup.odds()));
        Twenty48 start = Twenty48.start(new Deal(seed, setup.odds()), board, 0).aimingAt(setup.goal());
        return start.aimingAt(start.nextGoal());
    }
}
