package tilepeg.coach.twenty48.teacher;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tilepeg.coach.twenty48.flaws.Shape;
import tilepeg.coach.twenty48.search.Spawns;
import tilepeg.coach.twenty48.search.Survival;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Slide;

/** Finds the plainest thing that a move is for. Each is checked on the board. */
final class Aims {
    private static final long SMALL = 8;
    private static final long MIDDLING = 16;
    private static final long LARGE = 64;
    private static final double NOTABLE_RISK = 0.05;

    private final Board board;
    private final Odds odds;
    private final Plan plan;
    private final Direction move;
    private final Shape before;
    private final Shape after;
    /** The largest first. */
    private final List<Shape.Pair> merges;

    private Aims(Ranking ranking, Direction move) {
        board = ranking.board();
        odds = ranking.odds();
        plan = ranking.plan();
        this.move = move;
        before = new Shape(board);
        after = Shape.after(board, move);
        merges = before.merges(move).stream()
                .sorted(Comparator.comparingLong(Shape.Pair::tile).reversed())
                .toList();
    }

    /** What concerns large tiles comes before the same thing among small ones. */
    static Aim of(Ranking ranking, Direction move) {
        Aims aims = new Aims(ranking, move);
        if (ranking.moves().size() == 1) {
            return new Aim(Aim.Kind.ONLY_MOVE, List.of(), List.of());
        }
        return aims.takesTheCorner()
                .or(aims::opensTheCorner)
                .or(aims::linesUp)
                .or(() -> aims.merges(SMALL))
                .or(aims::locksTheEdge)
                .or(aims::makesRoom)
                .or(() -> aims.merges(2))
                .or(aims::survives)
                .or(aims::links)
                .or(aims::keepsTheCorner)
                .orElseGet(aims::quiet);
    }

    private Optional<Aim> takesTheCorner() {
        long largest = board.largestTile();
        Cell corner = plan.corner(board.size());
        return largest < MIDDLING
                        || plan.holdsCorner(board)
                        || sourcesOf(List.of(corner)).size() > 1
                        || !plan.holdsCorner(after.board())
                ? Optional.empty()
                : found(Aim.Kind.TAKES_THE_CORNER, sourcesOf(List.of(corner)), largest);
    }

    private Optional<Aim> opensTheCorner() {
        long largest = board.largestTile();
        if (largest < LARGE
                || largest != after.board().largestTile()
                || after.cellsOf(largest).size() > 1
                || !before.heldCorners().isEmpty()
                || plan.canHoldCorner(board)) {
            return Optional.empty();
        }
        return Spawns.expect(after.board(), odds, next -> plan.canHoldCorner(next) ? 1 : 0) < 0.5
                ? Optional.empty()
                : found(
                        Aim.Kind.OPENS_THE_CORNER,
                        Stream.concat(before.cellsOf(largest).stream(), Stream.of(plan.corner(board.size())))
                                .toList(),
                        largest);
    }

    /** A pair that is lined up is the aim only if it is larger than any that merges now. A small one is often left again. */
    private Optional<Aim> linesUp() {
        long merged = merges.isEmpty() ? 0 : merges.get(0).tile();
        return after.pairs().stream()
                .filter(pair -> pair.tile() >= SMALL && pair.tile() > merged)
                .filter(pair -> before.pairs().stream().noneMatch(old -> old.tile() == pair.tile()))
                .findFirst()
                .flatMap(pair -> {
                    List<Cell> sources = sourcesOf(pair.cells());
                    if (sources.size() > 2) {
                        return found(Aim.Kind.MERGES_AND_LINES_UP, sources, pair.tile() / 2, pair.tile());
                    }
                    boolean inARow = pair.one().row() == pair.other().row();
                    return found(
                            inARow ? Aim.Kind.LINES_UP_IN_A_ROW : Aim.Kind.LINES_UP_IN_A_COLUMN, sources, pair.tile());
                });
    }

    private Optional<Aim> merges(long least) {
        return merges.stream()
                .findFirst()
                .filter(pair -> pair.tile() >= least)
                .flatMap(pair -> found(Aim.Kind.MERGES, pair.cells(), pair.tile(), 2 * pair.tile()));
    }

    private Optional<Aim> makesRoom() {
        return merges.size() < 2
                ? Optional.empty()
                : found(
                        Aim.Kind.MAKES_ROOM,
                        merges.stream().flatMap(pair -> pair.cells().stream()).toList(),
                        merges.size());
    }

    private Optional<Aim> locksTheEdge() {
        return board.largestTile() < MIDDLING
                        || plan.isLocked(board)
                        || !plan.isLocked(after.board())
                        || !plan.holdsCorner(after.board())
                ? Optional.empty()
                : found(Aim.Kind.LOCKS_THE_EDGE, sourcesOf(plan.edge(board.size())));
    }

    private Optional<Aim> survives() {
        Survival survival = new Survival(odds);
        double risk = survival.risk(board, move);
        return board.legalMoves().stream()
                        .allMatch(other -> other == move || survival.risk(board, other) >= risk + NOTABLE_RISK)
                ? found(Aim.Kind.SURVIVES, List.of())
                : Optional.empty();
    }

    private Optional<Aim> links() {
        return after.tiles().stream()
                .filter(tile -> tile >= SMALL && before.touching(tile, 2 * tile).isEmpty())
                .filter(tile -> !after.touching(tile, 2 * tile).isEmpty())
                .findFirst()
                .flatMap(tile -> found(Aim.Kind.LINKS, sourcesOf(after.touching(tile, 2 * tile)), tile, 2 * tile));
    }

    /** The unused direction is no rival: the plan has ruled it out already. */
    private Optional<Aim> keepsTheCorner() {
        boolean atStake = board.legalMoves().stream()
                .anyMatch(other -> other != plan.unused()
                        && !plan.holdsCorner(board.shift(other).board()));
        return atStake && board.largestTile() >= SMALL && plan.holdsCorner(board) && plan.holdsCorner(after.board())
                ? found(Aim.Kind.KEEPS_THE_CORNER, List.of(plan.corner(board.size())), board.largestTile())
                : Optional.empty();
    }

    private Aim quiet() {
        List<Cell> edge = plan.edge(board.size());
        if (board.largestTile() >= MIDDLING
                && plan.holdsCorner(board)
                && edge.stream()
                        .allMatch(cell -> board.value(cell) == after.board().value(cell))) {
            return new Aim(
                    Aim.Kind.WAITS,
                    List.of(),
                    edge.stream().filter(cell -> !board.isFree(cell)).toList());
        }
        return move == plan.toEdge() || move == plan.toCorner()
                ? new Aim(Aim.Kind.GATHERS, List.of(), List.of(edge.get(0)))
                : new Aim(Aim.Kind.NOTHING_PLAIN, List.of(), List.of());
    }

    /** Where the tiles stood that the move brings to some cells. */
    private List<Cell> sourcesOf(List<Cell> cells) {
        return board.slides(move).stream()
                .filter(slide -> cells.contains(slide.to()))
                .map(Slide::from)
                .toList();
    }

    private static Optional<Aim> found(Aim.Kind kind, List<Cell> cells, long... figures) {
        return Optional.of(new Aim(kind, LongStream.of(figures).boxed().toList(), cells));
    }
}
