package tilepeg.coach.twenty48.flaws;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.coach.twenty48.search.Spawns;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Slide;

/** What a player sees in a board: its corners, its neighbours and its pairs. */
public record Shape(Board board) {
    /** Two equal tiles that one move would merge. */
    public record Pair(long tile, Cell one, Cell other) {
        public List<Cell> cells() {
            return List.of(one, other);
        }
    }

    private static final long SMALL_TILE = 8;
    private static final long LEAST_WALL = 16;

    /** The board that a legal move leaves, before its new tile. */
    public static Shape after(Board board, Direction move) {
        return new Shape(board.shift(move).board());
    }

    /** The corners that hold the largest tile. */
    public List<Cell> heldCorners() {
        return board.heldCorners();
    }

    /** So many of the largest tiles, the largest first, with 0 for any that are lacking. */
    public List<Long> largest(int count) {
        return cells().map(this::tile)
                .sorted(Comparator.reverseOrder())
                .limit(count)
                .toList();
    }

    /** Whether a largest tile is in a corner with the second largest beside it, and the third beside one of the two. */
    public boolean isInOrder() {
        List<Long> three = largest(3);
        return heldCorners().stream()
                .anyMatch(corner -> neighbours(corner)
                        .filter(second -> tile(second) == three.get(1))
                        .anyMatch(second -> Stream.concat(neighbours(corner), neighbours(second))
                                .anyMatch(third -> !third.equals(corner)
                                        && !third.equals(second)
                                        && tile(third) == three.get(2))));
    }

    /** The largest tile of which one move would merge two, or 0. */
    public long largestPair() {
        return Math.max(largestPair(Direction.LEFT), largestPair(Direction.UP));
    }

    private long largestPair(Direction move) {
        Size size = board.size();
        int depths = size.lengthAlong(move);
        long largest = 0;
        for (int line = 0; line < size.cells() / depths; line++) {
            long ahead = 0;
            for (int depth = 0; depth < depths; depth++) {
                long tile = tile(size.cell(move.index(size, line, depth)));
                largest = tile == ahead ? Math.max(largest, tile) : largest;
                ahead = tile == 0 ? ahead : tile;
            }
        }
        return largest;
    }

    long tile(Cell cell) {
        return board.value(cell);
    }

    /** The cells that hold a tile, or with 0 the free ones. */
    public List<Cell> cellsOf(long tile) {
        return cells().filter(cell -> tile(cell) == tile).toList();
    }

    /** Each tile once, the largest first. */
    public List<Long> tiles() {
        return cells().map(this::tile)
                .filter(tile -> tile > 0)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    /** The cells of two tiles that are neighbours, if any are. */
    public List<Cell> touching(long one, long other) {
        return cellsOf(one).stream()
                .flatMap(cell ->
                        neighbours(cell).filter(next -> tile(next) == other).map(next -> List.of(cell, next)))
                .findFirst()
                .orElse(List.of());
    }

    /** The small tiles that have only much larger ones for neighbours. */
    List<Cell> walledIn() {
        return cells().filter(cell -> tile(cell) > 0 && tile(cell) <= SMALL_TILE)
                .filter(cell -> neighbours(cell).allMatch(next -> tile(next) >= Math.max(LEAST_WALL, 4 * tile(cell))))
                .toList();
    }

    /** The tiles that have a neighbour of eight times their size or more. */
    List<Cell> dwarfed() {
        return cells().filter(cell -> tile(cell) > 0 && neighbours(cell).anyMatch(next -> tile(next) >= 8 * tile(cell)))
                .toList();
    }

    /** The largest tile that merges can make in one move or two, if no new tile comes. */
    long largestWithinTwoMoves() {
        return Stream.concat(Stream.of(this), board.legalMoves().stream().map(move -> after(board, move)))
                .flatMap(shape -> shape.pairs().stream())
                .mapToLong(pair -> 2 * pair.tile)
                .max()
                .orElse(0);
    }

    /** The cell of the largest tile that is on no edge. It is a free one if there is no such tile, and there is none on a board of two rows. */
    Optional<Cell> largestInside() {
        return cells().filter(cell -> neighbours(cell).count() == 4).max(Comparator.comparingLong(this::tile));
    }

    /** The largest first. */
    public List<Pair> pairs() {
        return Stream.of(Direction.LEFT, Direction.UP)
                .flatMap(move -> merges(move).stream())
                .sorted(Comparator.comparingLong(Pair::tile).reversed())
                .toList();
    }

    /** The pairs that a move merges. */
    public List<Pair> merges(Direction move) {
        List<Slide> slides = board.slides(move);
        return IntStream.range(0, slides.size())
                .filter(index -> slides.get(index).merges())
                .mapToObj(index -> new Pair(
                        tile(slides.get(index).from()),
                        slides.get(index - 1).from(),
                        slides.get(index).from()))
                .toList();
    }

    /** The chance that after the new tile there are moves, and all of them leave the largest tile in no corner. */
    double chanceOfBeingForcedOut(Odds odds) {
        return Spawns.expect(board, odds, next -> {
            List<Direction> legal = next.legalMoves();
            return !legal.isEmpty()
                            && legal.stream()
                                    .allMatch(move ->
                                            after(next, move).heldCorners().isEmpty())
                    ? 1
                    : 0;
        });
    }

    private Stream<Cell> cells() {
        return board.size().allCells().stream();
    }

    private Stream<Cell> neighbours(Cell cell) {
        return Stream.of(Direction.values())
                .map(way -> new Cell(cell.row() + way.down(), cell.column() + way.across()))
                .filter(board.size()::contains);
    }
}
