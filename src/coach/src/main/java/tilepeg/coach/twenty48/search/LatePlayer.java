package tilepeg.coach.twenty48.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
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

    private static final int FEW_WALLS = 2;

    /** By the number of such tiles. */
    private static final int[] EFFORTS = {0, 0, 0, 20, 200, 1000, 1500};

    /** A move drops out once the logarithm of its odds is so far behind the best one's. Each level narrows that by a share. */
    private static final double FIRST_MARGIN = 1;

    private static final double NARROWING = 0.8;

    private static final int LEAST_DEPTH = 2;

    private record Rated(int reply, double logOdds) {}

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
                        .anyMatch(late -> Formation.disorder(late) == 0 || walls(late) <= FEW_WALLS);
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
        List<Rated> close =
                IntStream.range(0, count).mapToObj(reply -> new Rated(reply, 0)).toList();
        double margin = FIRST_MARGIN;
        for (int depth = 1;
                close.size() > 1
                        && depth <= Transpositions.DEEPEST
                        && (depth <= LEAST_DEPTH || tree.expanded() < effort);
                depth++) {
            close = closest(close, depth, margin);
            margin *= NARROWING;
        }
        return close.get(0).reply;
    }

    /** The best first. */
    private List<Rated> closest(List<Rated> rivals, int depth, double margin) {
        List<Rated> rated = new ArrayList<>();
        for (Rated rival : rivals) {
            double chance = tree.chance(replies.afterstate(rival.reply), depth);
            rated.add(new Rated(rival.reply, Math.log(chance / Math.max(Float.MIN_NORMAL, 1 - chance))));
        }
        rated.sort(Comparator.comparingDouble(Rated::logOdds).reversed());
        double least = rated.get(0).logOdds - margin;
        rated.removeIf(rival -> rival.logOdds < least);
        return rated;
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
