package tilepeg.coach.twenty48.danger;

import java.util.ArrayList;
import java.util.List;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.search.RoughSearch;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Spawn;

/** Stands in for the fallible player where the network does not know the board. Its good move is the tidiest. */
public record RoughPlayer(Odds odds, Level level) implements FalliblePlayer {
    @Override
    public int losses(Board board, int playouts, SplitMix64 random) {
        int losses = 0;
        for (int playout = 0; playout < playouts; playout++) {
            Deadline.throwIfCancelled();
            losses += loses(board, random) ? 1 : 0;
        }
        return losses;
    }

    @Override
    public int closePlayouts() {
        return 400;
    }

    private boolean loses(Board start, SplitMix64 random) {
        Board board = start;
        for (int left = HORIZON; board.emptyCells() <= left; left--) {
            List<Board> options = new ArrayList<>();
            for (Direction move : Direction.values()) {
                board.slid(move).ifPresent(shift -> options.add(shift.board()));
            }
            if (options.isEmpty()) {
                return true;
            }
            Board after = level.slips(random) ? options.get(random.nextInt(options.size())) : tidiest(options);
            board = after.with(Spawn.on(after, random, odds));
        }
        return false;
    }

    private static Board tidiest(List<Board> options) {
        Board tidiest = options.get(0);
        double most = 0;
        for (Board option : options) {
            double tidiness = RoughSearch.tidiness(option);
            if (tidiness > most) {
                most = tidiness;
                tidiest = option;
            }
        }
        return tidiest;
    }
}
