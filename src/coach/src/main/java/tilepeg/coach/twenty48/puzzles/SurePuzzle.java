package tilepeg.coach.twenty48.puzzles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tilepeg.coach.twenty48.flaws.Shape;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Slide;
import tilepeg.engine.twenty48.Symmetry;

/** A 4×4 board on which a goal is sure within so many moves, whatever tiles come. */
public record SurePuzzle(Board board, Goal goal, int moves) {
    public static final int LEVELS = 5;

    /** The rating at which each level after the first begins. */
    private static final int[] LEVEL_STARTS = {900, 1050, 1200, 1400};

    private static final int HIGHEST_RATING = 2000;

    private static final int BASE_RATING = 350;
    private static final int PER_MOVE = 60;
    private static final int PER_CHOICE = 70;
    private static final int PER_LURE = 140;

    private static final int FEWEST_MOVES = 2;
    private static final int MOST_MOVES = 7;
    private static final int MOST_WITHOUT_MERGES = 5;
    private static final long LEAST_TILE = 32;
    private static final long LARGEST_TILE = 8192;

    /** A tile that is smaller than this part of the largest is not worth a puzzle. */
    private static final int SMALLEST_SHARE = 8;

    /** With more free cells a board is no puzzle to a person, and slow to prove. */
    private static final int MOST_FREE = 7;

    private static final int TIGHT = 2;
    private static final int MOST_NODES = 4000;

    /** A puzzle of a kind with only one first move, if the board holds one. A goal that can be reached is sure in no fewer moves. */
    public static Optional<SurePuzzle> on(Board board, Goal.Kind kind, Cell corner) {
        return board.size().equals(Size.CLASSIC) && board.largestTile() <= LARGEST_TILE
                ? on(Bitboard.of(board), kind, corner, Integer.MAX_VALUE)
                : Optional.empty();
    }

    /** The same, without the lines that are too long for a rating. */
    static Optional<SurePuzzle> on(long board, Goal.Kind kind, Cell corner, int highestRating) {
        long largest = Integer.highestOneBit(Bitboard.tiles(board));
        int most = Math.min(
                kind == Goal.Kind.MAKE ? MOST_MOVES : MOST_WITHOUT_MERGES,
                (highestRating - BASE_RATING + PER_CHOICE) / (PER_MOVE + PER_CHOICE));
        if (Bitboard.free(board) > (kind == Goal.Kind.SURVIVE ? TIGHT : MOST_FREE)) {
            return Optional.empty();
        }
        long least = Math.max(LEAST_TILE, kind == Goal.Kind.MAKE ? largest / SMALLEST_SHARE : largest);
        for (long tile = kind == Goal.Kind.MAKE ? 2 * largest : largest; tile >= least; tile /= 2) {
            Goal goal = new Goal(kind, tile, corner);
            Optional<SurePuzzle> found = goal.isReachedOn(board) ? Optional.empty() : shortest(board, goal, most);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** The rating under which a level lies. */
    static int endOf(int level) {
        return level < LEVELS ? LEVEL_STARTS[level - 1] : HIGHEST_RATING;
    }

    public static int levelOf(int rating) {
        return 1
                + (int) IntStream.of(LEVEL_STARTS)
                        .filter(start -> start <= rating)
                        .count();
    }

    public Direction answer() {
        return new SureLines(goal).sureMoves(board, moves).get(0);
    }

    /** One way to the goal, against the most awkward tiles. */
    public List<SeenMove> line() {
        return line(new SureLines(goal));
    }

    /**
     * An estimate on the scale of a chess rating. It grows with the moves of the line, with each of them at which one could go wrong,
     * and most with each at which the move that scores most is wrong.
     */
    public int rating() {
        SureLines lines = new SureLines(goal);
        int rating = BASE_RATING;
        int left = moves;
        for (SeenMove step : line(lines)) {
            Board faced = step.before();
            List<Direction> sure = lines.sureMoves(faced, left--);
            List<Direction> wrong = new ArrayList<>(faced.legalMoves());
            wrong.removeAll(sure);
            rating += PER_MOVE
                    + (wrong.isEmpty() ? 0 : PER_CHOICE)
                    + (mostPoints(faced, wrong) > mostPoints(faced, sure) ? PER_LURE : 0);
        }
        return rating;
    }

    /** In one of the board's pictures. */
    public SurePuzzle pictured(int symmetry) {
        return new SurePuzzle(
                board.pictured(symmetry),
                new Goal(goal.kind(), goal.tile(), new Symmetry(symmetry, Size.CLASSIC).of(goal.corner())),
                moves);
    }

    /** The cells whose tiles end up as the goal's tile. */
    public List<Cell> makings() {
        List<SeenMove> line = line();
        SeenMove last = line.get(line.size() - 1);
        List<Cell> cells = Shape.after(last.before(), last.move()).cellsOf(goal.tile());
        for (int index = line.size() - 1; index >= 0; index--) {
            List<Cell> later = cells;
            cells = line.get(index).before().slides(line.get(index).move()).stream()
                    .filter(slide -> later.contains(slide.to()))
                    .map(Slide::from)
                    .toList();
        }
        return cells;
    }

    private List<SeenMove> line(SureLines lines) {
        List<SeenMove> line = new ArrayList<>();
        Board now = board;
        for (int left = moves; left > 0 && !goal.isReachedOn(now); left--) {
            Direction move = quickest(lines, now, left);
            Board next = now.shift(move).board().with(lines.awkwardTile(now, move, left));
            line.add(new SeenMove(now, move, next));
            now = next;
        }
        return line;
    }

    /** Among equals, one that leaves the largest tile in its corner. */
    private Direction quickest(SureLines lines, Board now, int left) {
        int needed = goal.kind() == Goal.Kind.SURVIVE ? left : 1;
        while (needed < left && !lines.isSure(Bitboard.of(now), needed)) {
            needed++;
        }
        return lines.sureMoves(now, needed).stream()
                .max(Comparator.comparingLong(move -> now.shift(move).board().value(goal.corner())))
                .orElseThrow();
    }

    private static Optional<SurePuzzle> shortest(long board, Goal goal, int mostMoves) {
        SureLines lines = new SureLines(goal, MOST_NODES);
        // Long lines that end in a small tile are mostly a wait for new ones.
        int most = Math.min(mostMoves, Long.numberOfTrailingZeros(goal.tile()) - 1);
        for (int moves = 1; moves <= most; moves++) {
            int sure = lines.count(board, moves);
            if (goal.kind() == Goal.Kind.SURVIVE ? sure < 2 : sure > 0) {
                return sure == 1 && moves >= FEWEST_MOVES && !lines.gaveUp()
                        ? Optional.of(new SurePuzzle(Bitboard.toBoard(board), goal, moves))
                        : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static long mostPoints(Board board, List<Direction> moves) {
        return moves.stream()
                .mapToLong(move -> board.shift(move).points())
                .max()
                .orElse(-1);
    }
}
