package tilepeg.coach.twenty48.search;

import java.util.Optional;
import java.util.OptionalLong;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.late.Formation;
import tilepeg.coach.twenty48.late.LateWeights;
import tilepeg.coach.twenty48.late.Replies;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Size;

/**
 * The strongest play from 8192 on. It searches ever deeper while two moves are close and its effort lasts, and has more of that the more
 * large tiles are in the way. Effort is counted in boards, so a board always gets the same move. One thread's own.
 */
public final class LatePlayer {
    /** A tile takes up room for long from this power of two. */
    private static final int LEAST_WALL = 8;

    /** By the number of such tiles. */
    private static final int[] EFFORTS = {
        0, 0, 0, 0, Integer.getInteger("e4", 20), Integer.getInteger("e5", 200), Integer.getInteger("e6", 600)
    };

    /** A move drops out once the logarithm of its odds is so far behind the best one's. Each level narrows that by a share. */
    private static final double FIRST_MARGIN = 1;

    private static final double NARROWING = 0.8;

    private final LateTree tree;
    private final Replies replies = new Replies();

    public LatePlayer(LateWeights weights, Odds odds) {
        tree = new LateTree(weights, odds);
    }

    /**
     * Whether a board is one to play so. Its largest tiles must stand in their row, or be so few that they can still be put there: the late
     * network has seen few other boards.
     */
    public static boolean takesOn(Board board) {
        return board.size().equals(Size.CLASSIC)
                && asLate(board).stream()
                        .map(Formation::upright)
                        .anyMatch(late -> Integer.getInteger("mode", 0) == 1
                                || (Integer.getInteger("mode", 0) == 2
                                        ? Formation.isOrderly(late)
                                        : Formation.disorder(late) == 0)
                                || walls(late) <= 2);
    }

    /** Nothing if the board has no move. */
    public Optional<Direction> move(Board board) {
        long late = asLate(board).orElseThrow();
        int count = replies.list(late, Formation.disorder(Formation.upright(late)));
        if (count == 0 && !replies.wins()) {
            return Optional.empty();
        }
        int reply = count <= 1 ? 0 : best(count, EFFORTS[Math.min(EFFORTS.length - 1, walls(late))]);
        return Optional.of(Direction.values()[replies.move(reply)]);
    }

    private int best(int count, int effort) {
        tree.begin(Deadline.NEVER);
        double[] odds = new double[count];
        double margin = FIRST_MARGIN;
        int best = 0;
        int live = count;
        for (int depth = 1;
                live > 1 && depth <= Transpositions.DEEPEST && (depth <= 2 || tree.expanded() < effort);
                depth++) {
            for (int reply = 0; reply < count; reply++) {
                if (odds[reply] > Double.NEGATIVE_INFINITY) {
                    double chance = tree.chance(replies.afterstate(reply), depth);
                    odds[reply] = Math.log(chance / Math.max(Float.MIN_NORMAL, 1 - chance));
                }
            }
            for (int reply = 0; reply < count; reply++) {
                best = odds[reply] > odds[best] ? reply : best;
            }
            for (int reply = 0; reply < count; reply++) {
                if (odds[reply] > Double.NEGATIVE_INFINITY && odds[reply] < odds[best] - margin) {
                    odds[reply] = Double.NEGATIVE_INFINITY;
                    live--;
                }
            }
            margin *= NARROWING;
        }
        return best;
    }

    /** Until its twin is made, an 8192 is in the way just as a 16384 is, and is taken for one. */
    private static OptionalLong asLate(Board board) {
        long half = 1L << (Formation.LARGEST - 1);
        if (board.largestTile() != half) {
            return board.largestTile() < half ? OptionalLong.empty() : Downgrading.toLate(board);
        }
        long bits = Bitboard.of(board);
        return OptionalLong.of(bits + Bitboard.cellsOf(bits, Formation.LARGEST - 1));
    }

    private static int walls(long board) {
        return Long.bitCount(Bitboard.atLeast(board, LEAST_WALL));
    }
}
