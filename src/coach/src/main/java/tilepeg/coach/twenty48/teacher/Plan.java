package tilepeg.coach.twenty48.teacher;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Size;

/**
 * A home edge, and a home corner on it. With the bottom row and its left end, {@code toEdge} is down, {@code toCorner} is left,
 * and up is left alone.
 */
public record Plan(Direction toEdge, Direction toCorner) {
    /** The one that a player is given who has none: the bottom row, and its left corner. */
    public static final Plan FIRST = new Plan(Direction.DOWN, Direction.LEFT);

    /** A player's way is taken from so many of their last moves. */
    public static final int HABIT_MOVES = 60;

    /** The usual choices come first, and so win a tie. */
    private static final List<Plan> ALL = Stream.of(Direction.DOWN, Direction.UP, Direction.LEFT, Direction.RIGHT)
            .flatMap(edge -> Stream.of(Direction.LEFT, Direction.RIGHT, Direction.DOWN, Direction.UP)
                    .filter(corner -> corner != edge && corner != edge.opposite())
                    .map(corner -> new Plan(edge, corner)))
            .toList();

    /** Fewer moves than this show no habit. */
    private static final int LEAST_MOVES = 12;

    /** The corner nearest to the largest tile, and the edge from it that holds more. */
    public static Plan of(Board board) {
        return bestFit(ALL, board);
    }

    /** The plan that a player's moves before this board show, as far as they show one. */
    public static Plan of(Board board, List<SeenMove> played) {
        List<SeenMove> recent = played.subList(Math.max(0, played.size() - HABIT_MOVES), played.size());
        Plan seen = of(board);
        if (recent.size() < LEAST_MOVES) {
            return seen;
        }
        // A tile that has settled in another corner is at home there.
        Cell corner = usualCorner(recent)
                .filter(usual -> !seen.holdsCorner(board) || usual.holdsCorner(board) || usual.canHoldCorner(board))
                .orElse(seen)
                .corner(board.size());
        List<Plan> both = ALL.stream()
                .filter(plan -> plan.corner(board.size()).equals(corner))
                .toList();
        long[] uses = both.stream()
                .mapToLong(plan -> recent.stream()
                        .filter(step -> step.move() == plan.unused())
                        .count())
                .toArray();
        boolean isHabit = Math.max(uses[0], uses[1]) >= 2 * (1 + Math.min(uses[0], uses[1]));
        return isHabit ? both.get(uses[0] < uses[1] ? 0 : 1) : bestFit(both, board);
    }

    /** The picture that turns a board of the {@link #FIRST} plan into one of this plan. */
    public int symmetry() {
        boolean turned = toEdge.down() == 0;
        return (toEdge.down() + toEdge.across() < 0 ? 1 : 0)
                + (toCorner.down() + toCorner.across() > 0 ? 2 : 0)
                + (turned ? 4 : 0);
    }

    /** The direction that pulls the tiles off the home edge. */
    public Direction unused() {
        return toEdge.opposite();
    }

    public Cell corner(Size size) {
        return cell(size, 0, 0);
    }

    /** The cells of the home edge, from the corner. */
    public List<Cell> edge(Size size) {
        return IntStream.range(0, edgeLength(size))
                .mapToObj(along -> cell(size, along, 0))
                .toList();
    }

    public boolean holdsCorner(Board board) {
        return board.value(corner(board.size())) == board.largestTile();
    }

    /** Whether the home edge is full and has no pair, so that no move along it shifts a tile of it. */
    public boolean isLocked(Board board) {
        long last = 0;
        for (Cell cell : edge(board.size())) {
            if (board.value(cell) == 0 || board.value(cell) == last) {
                return false;
            }
            last = board.value(cell);
        }
        return true;
    }

    /** Whether a move is legal, and leaves the largest tile in the home corner. */
    boolean holdsCornerAfter(Board board, Direction move) {
        return board.slid(move).filter(shift -> holdsCorner(shift.board())).isPresent();
    }

    boolean canHoldCorner(Board board) {
        return holdsCornerAfter(board, toEdge)
                || holdsCornerAfter(board, toCorner)
                || holdsCornerAfter(board, toCorner.opposite())
                || holdsCornerAfter(board, unused());
    }

    /** From the corner to the nearest of the largest tiles. */
    int stepsFromHome(Board board) {
        long largest = board.largestTile();
        int steps = Integer.MAX_VALUE;
        for (int index = 0; index < board.size().cells(); index++) {
            Cell cell = board.size().cell(index);
            steps = board.value(cell) == largest ? Math.min(steps, stepsTo(cell, board.size())) : steps;
        }
        return steps;
    }

    Cell furthestFreeCell(Board board) {
        return board.size().allCells().stream()
                .filter(board::isFree)
                .max(Comparator.comparingInt(cell -> stepsTo(cell, board.size())))
                .orElseThrow();
    }

    private int stepsTo(Cell cell, Size size) {
        Cell corner = corner(size);
        return Math.abs(cell.row() - corner.row()) + Math.abs(cell.column() - corner.column());
    }

    private int edgeLength(Size size) {
        return size.lengthAlong(toCorner);
    }

    /** The cell so far along the home edge from the corner, and so far in from that edge. */
    private Cell cell(Size size, int along, int inward) {
        int row = toEdge.down() + toCorner.down() > 0 ? size.rows() - 1 : 0;
        int column = toEdge.across() + toCorner.across() > 0 ? size.columns() - 1 : 0;
        return new Cell(
                row - along * toCorner.down() - inward * toEdge.down(),
                column - along * toCorner.across() - inward * toEdge.across());
    }

    /** A plan whose corner held the largest tile on a third of the boards or more. */
    private static Optional<Plan> usualCorner(List<SeenMove> recent) {
        Size size = recent.get(0).after().size();
        long[] largest =
                recent.stream().mapToLong(step -> step.after().largestTile()).toArray();
        Plan usual = FIRST;
        int most = 0;
        // Each corner belongs to one of the first four.
        for (Plan plan : ALL.subList(0, 4)) {
            Cell corner = plan.corner(size);
            int held = 0;
            for (int index = 0; index < largest.length; index++) {
                held += recent.get(index).after().value(corner) == largest[index] ? 1 : 0;
            }
            usual = held > most ? plan : usual;
            most = Math.max(most, held);
        }
        return 3 * most >= recent.size() ? Optional.of(usual) : Optional.empty();
    }

    private static Plan bestFit(List<Plan> plans, Board board) {
        Plan best = plans.get(0);
        double most = Double.NEGATIVE_INFINITY;
        for (Plan plan : plans) {
            double fit = plan.fit(board);
            if (fit > most) {
                most = fit;
                best = plan;
            }
        }
        return best;
    }

    /** Less for each step from the corner to the largest tile; within a step, more for what lies near the edge and the corner. */
    private double fit(Board board) {
        int length = edgeLength(board.size());
        double near = 0;
        double all = 1;
        for (int index = 0; index < board.size().cells(); index++) {
            int along = index % length;
            int inward = index / length;
            long tile = board.value(cell(board.size(), along, inward));
            near += tile / (1 + along / 4.0) / (1 << 2 * inward);
            all += tile;
        }
        return near / all - stepsFromHome(board);
    }
}
