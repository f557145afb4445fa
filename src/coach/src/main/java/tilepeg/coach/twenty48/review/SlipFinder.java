package tilepeg.coach.twenty48.review;

import java.util.List;
import java.util.Optional;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.flaws.Shape;
import tilepeg.coach.twenty48.flaws.Theme;
import tilepeg.coach.twenty48.search.Search;
import tilepeg.coach.twenty48.teacher.Correction;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.coach.twenty48.teacher.Teacher;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Spawn;

/** Finds boards to learn from, among the slips of a player who follows the teacher at depth 1. */
public final class SlipFinder {
    private static final int MOST_MOVES = 60_000;
    private static final int CRAMPED = 5;

    /** The share of the teacher's worth that makes a slip plain. */
    private static final double CLEAR_GAP = 0.04;

    /** Beyond this tile a board would mean little to a newcomer, and the game starts again. */
    private static final long LARGEST_TILE = 2048;

    private SlipFinder() {}

    /** A 4×4 board on which that player made a clear slip with this theme, if one comes up in time. */
    public static Optional<Board> find(Theme theme, Search search, Teacher teacher, long seed) {
        SplitMix64 random = new SplitMix64(seed);
        Board board = Board.empty(Size.CLASSIC);
        for (int move = 0; move < MOST_MOVES; move++) {
            board = board.with(Spawn.on(board, random, search.odds()));
            List<Direction> legal = board.legalMoves();
            if (legal.isEmpty() || board.largestTile() > LARGEST_TILE) {
                board = Board.empty(Size.CLASSIC);
                continue;
            }
            Direction best = Ranking.of(board, search.odds(), Plan.of(board), search.values(board, 1, Deadline.NEVER))
                    .move();
            Direction played = Level.STEADY.slips(random) ? legal.get(random.nextInt(legal.size())) : best;
            if (played != best
                    && board.emptyCells() <= CRAMPED
                    && isClearSlip(theme, teacher.rank(board, Plan.of(board)), played)) {
                return Optional.of(board);
            }
            board = Shape.after(board, played).board();
        }
        return Optional.empty();
    }

    /** The lesson is muddied if the better move itself leaves the plan. */
    private static boolean isClearSlip(Theme theme, Ranking ranking, Direction played) {
        if (ranking.gap(played) < CLEAR_GAP) {
            return false;
        }
        Correction correction = Correction.of(ranking, played);
        return correction.flaw().theme() == theme
                && correction.better().departure().isEmpty();
    }
}
