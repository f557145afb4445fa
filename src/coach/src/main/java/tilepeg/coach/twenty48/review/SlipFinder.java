package tilepeg.coach.twenty48.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.danger.Danger;
import tilepeg.coach.twenty48.danger.SteadyPlayer;
import tilepeg.coach.twenty48.flaws.Comparison;
import tilepeg.coach.twenty48.flaws.Shape;
import tilepeg.coach.twenty48.flaws.Theme;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.coach.twenty48.search.Search;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Spawn;

/** Finds boards to learn from, among the steady player's own slips. */
public final class SlipFinder {
    private static final int MOST_MOVES = 60_000;
    private static final int CRAMPED = 5;

    /** Clear enough that the lesson survives the noise of any later playouts. */
    private static final double CLEAR_GAP = 0.12;

    /** Beyond this tile a board would mean little to a newcomer, and the game starts again. */
    private static final long LARGEST_TILE = 2048;

    private SlipFinder() {}

    /** A 4×4 board on which the steady player made a clear slip with this theme, if one comes up in time. */
    public static Optional<Board> find(Theme theme, Search search, SteadyPlayer player, long seed) {
        SplitMix64 random = new SplitMix64(seed);
        Board board = Board.empty(Size.CLASSIC);
        for (int move = 0; move < MOST_MOVES; move++) {
            board = board.with(Spawn.on(board, random, search.odds()));
            List<Direction> legal = board.legalMoves();
            if (legal.isEmpty() || board.largestTile() > LARGEST_TILE) {
                board = Board.empty(Size.CLASSIC);
                continue;
            }
            Direction best =
                    MoveHint.best(search.values(board, 1, Deadline.NEVER)).orElseThrow();
            Direction played =
                    random.nextInt(SteadyPlayer.SLIPS_ONE_IN) == 0 ? legal.get(random.nextInt(legal.size())) : best;
            if (played != best && board.emptyCells() <= CRAMPED && isClearSlip(theme, board, played, best, player)) {
                return Optional.of(board);
            }
            board = Shape.after(board, played).board();
        }
        return Optional.empty();
    }

    private static boolean isClearSlip(
            Theme theme, Board board, Direction played, Direction best, SteadyPlayer player) {
        return Comparison.flawOf(board, player.odds(), played, best).theme() == theme
                && Stream.of(Danger.Look.SKIM, Danger.Look.SURVEY, Danger.Look.CLOSE)
                        .allMatch(look -> Danger.of(board, played, player, look).chance()
                                        - Danger.of(board, best, player, look).chance()
                                >= CLEAR_GAP);
    }
}
