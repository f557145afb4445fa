package tilepeg.coach.twenty48.flaws;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.Boards;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.coach.twenty48.search.RoughSearch;
import tilepeg.coach.twenty48.search.Survival;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Shift;
import tilepeg.engine.twenty48.Twenty48;

/** Each claim is checked by plain loops that share nothing with {@link Shape}. */
@Tag("long")
class ComparisonTest {
    private static final int GAMES = 2000;

    /** A few boards from each of many games, by players from careless to tidy, with more of the cramped ones. */
    private static Stream<Board> boards() {
        Random random = new Random(1);
        List<Board> boards = new ArrayList<>();
        for (int seed = 0; seed < GAMES; seed++) {
            for (Twenty48 game = Twenty48.start(seed, seed % 10 == 0 ? 3 : 4); !game.isOver(); ) {
                Board board = game.board();
                if (random.nextInt(board.emptyCells() < 3 ? 80 : 400) == 0) {
                    boards.add(board);
                }
                List<Direction> legal = board.legalMoves();
                game = game.after(
                        random.nextInt(4) < seed % 4
                                ? MoveHint.best(new RoughSearch(Odds.USUAL).values(board, 1, Deadline.NEVER))
                                        .orElseThrow()
                                : legal.get(random.nextInt(legal.size())));
            }
        }
        return boards.stream();
    }

    @Test
    void tilesThatAMoveMergesAreNotSaidToBeLeftApart() {
        Board board = Board.parse("0 4 0 2/16 16 4 0/64 256 128 64/4 16 4 1024");

        assertThat(board.legalMoves().stream()
                        .map(better -> Comparison.flawOf(board, Odds.USUAL, Direction.RIGHT, better)))
                .noneMatch(
                        flaw -> flaw.kind() == Flaw.Kind.PARTS && flaw.figures().contains(16L));
    }

    @Test
    void everyFlawAndWeaknessIsTrueOfItsBoard() {
        Set<Object> seen = new HashSet<>();
        boards().forEach(board -> {
            Weakness weakness = Weakness.of(board);
            seen.add(weakness.kind());
            assertThat(holds(weakness, board))
                    .as(() -> weakness + " on " + board)
                    .isTrue();
            List<Direction> legal = board.legalMoves();
            for (int index = 1; index < legal.size(); index++) {
                Direction move = legal.get(index);
                Direction better = legal.get(index - 1);
                Flaw flaw = Comparison.flawOf(board, Odds.USUAL, move, better);
                seen.add(flaw.kind());
                assertThat(holds(flaw, board, move, better))
                        .as(() -> flaw + " on " + board + ": " + move + ", " + better)
                        .isTrue();
            }
        });

        assertThat(seen).contains((Object[]) Flaw.Kind.values()).contains((Object[]) Weakness.Kind.values());
    }

    @Test
    void leavingTheCornerMarksTheLargestTileOnBothBoards() {
        Flaw flaw = Comparison.flawOf(
                Board.parse(". . . ./. 8 4 8/2 32 16 4/512 128 8 64"), Odds.USUAL, Direction.UP, Direction.LEFT);

        assertThat(flaw)
                .isEqualTo(new Flaw(
                        Flaw.Kind.LEAVES_THE_CORNER, List.of(512L), List.of(new Cell(1, 0)), List.of(new Cell(3, 0))));
    }

    private static boolean holds(Flaw flaw, Board board, Direction move, Direction betterMove) {
        Board worse = slid(board, move);
        Board better = slid(board, betterMove);
        List<Long> figures = flaw.figures();
        long first = figures.isEmpty() ? 0 : figures.get(0);
        long second = figures.size() < 2 ? 0 : figures.get(1);
        boolean corner = first == better.largestTile() && inCorner(better) && !inCorner(worse);
        return switch (flaw.kind()) {
            case MAY_END_AT_ONCE ->
                risk(board, move) > risk(board, betterMove)
                        && nextMerge(worse) == 0
                        && isNear(first, ending(worse))
                        && isNear(second, ending(better));
            case RISKS_THE_END -> first > second && first == risk(board, move) && second == risk(board, betterMove);
            case LEAVES_NO_MERGE ->
                first == risk(board, move)
                        && first > risk(board, betterMove)
                        && nextMerge(worse) == 0
                        && nextMerge(better) > 0;
            case LEAVES_THE_CORNER -> corner && inCorner(board) && board.largestTile() == first;
            case MISSES_THE_CORNER -> corner;
            case MAY_FORCE_IT_OUT ->
                first == worse.largestTile()
                        && inCorner(worse)
                        && isNear(second, forcing(worse))
                        && isNear(figures.get(2), forcing(better))
                        && second > figures.get(2);
            case WALLS_IN -> walledIn(worse).contains(first) && walledIn(better).isEmpty();
            case PARTS ->
                touch(better, first, second)
                        && !touch(worse, first, second)
                        && count(worse, first) * count(worse, second) > 0;
            case BLOCKS_THE_CENTRE ->
                inside(worse).contains(first) && !inside(better).contains(first) && count(better, first) > 0;
            case MISSES_A_MERGE -> first == made(board, betterMove) && first > made(board, move);
            case MISSES_A_PAIR -> nextMerge(better) == 2 * first && nextMerge(worse) < 2 * first;
            case SETS_UP_LESS ->
                nextMerge(slid(better, flaw.next().orElseThrow())) == 2 * first && withinTwo(worse) < 2 * first;
            case MIXES_SIZES -> first > second && first == dwarfed(worse) && second == dwarfed(better);
            case LINES_UP_FEWER -> first < second && first == pairs(worse) && second == pairs(better);
            case JAMS_SOON ->
                first > second
                        && isNear(first, new Survival(Odds.USUAL).risk(board, move, 7))
                        && isNear(second, new Survival(Odds.USUAL).risk(board, betterMove, 7));
            case FREES_FEWER -> first < second && first == worse.emptyCells() && second == better.emptyCells();
            case NOTHING_PLAIN -> figures.isEmpty();
        };
    }

    private static boolean holds(Weakness weakness, Board board) {
        long first = weakness.figures().get(0);
        return switch (weakness.kind()) {
            case OUT_OF_THE_CORNER -> first == board.largestTile() && !inCorner(board);
            case TWINS_APART -> count(board, first) > 1 && !touch(board, first, first);
            case WALLED_IN -> walledIn(board).contains(first);
            case CHAIN_BROKEN ->
                count(board, first) * count(board, weakness.figures().get(1)) > 0
                        && !touch(board, first, weakness.figures().get(1));
            case CROWDED -> first == board.emptyCells();
        };
    }

    /** Each cell's tile, followed by those of its neighbours. */
    private static Stream<List<Long>> neighbourhoods(Board board) {
        int size = board.size().rows();
        return IntStream.range(0, size * size)
                .mapToObj(at -> IntStream.concat(
                                IntStream.of(at),
                                IntStream.range(0, size * size)
                                        .filter(other ->
                                                Math.abs(at / size - other / size) + Math.abs(at % size - other % size)
                                                        == 1))
                        .mapToObj(cell -> board.value(cell / size, cell % size))
                        .toList());
    }

    private static Stream<Long> around(List<Long> neighbourhood) {
        return neighbourhood.stream().skip(1);
    }

    private static boolean inCorner(Board board) {
        return neighbourhoods(board).anyMatch(cell -> cell.size() == 3 && cell.get(0) == board.largestTile());
    }

    private static List<Long> inside(Board board) {
        return neighbourhoods(board)
                .filter(cell -> cell.size() == 5)
                .map(cell -> cell.get(0))
                .toList();
    }

    private static long count(Board board, long tile) {
        return neighbourhoods(board).filter(cell -> cell.get(0) == tile).count();
    }

    private static boolean touch(Board board, long one, long other) {
        return neighbourhoods(board)
                .anyMatch(cell -> cell.get(0) == one && around(cell).anyMatch(next -> next == other));
    }

    private static List<Long> walledIn(Board board) {
        return neighbourhoods(board)
                .filter(cell -> cell.get(0) > 0
                        && cell.get(0) <= 8
                        && around(cell).allMatch(next -> next >= 16 && next >= 4 * cell.get(0)))
                .map(cell -> cell.get(0))
                .toList();
    }

    private static long dwarfed(Board board) {
        return neighbourhoods(board)
                .filter(cell -> cell.get(0) > 0 && around(cell).anyMatch(next -> next >= 8 * cell.get(0)))
                .count();
    }

    private static Board slid(Board board, Direction move) {
        return board.slid(move).map(Shift::board).orElse(board);
    }

    /** The largest tile of which a move leaves more than there were. */
    private static long made(Board board, Direction move) {
        Board after = slid(board, move);
        long tile = after.largestTile();
        while (tile > 0 && count(after, tile) <= count(board, tile)) {
            tile /= 2;
        }
        return tile;
    }

    private static long nextMerge(Board board) {
        return Math.max(made(board, Direction.LEFT), made(board, Direction.UP));
    }

    private static long withinTwo(Board board) {
        return Math.max(
                nextMerge(board),
                board.legalMoves().stream()
                        .mapToLong(move -> nextMerge(slid(board, move)))
                        .max()
                        .orElse(0));
    }

    private static long pairs(Board board) {
        return slid(board, Direction.LEFT).emptyCells()
                + slid(board, Direction.UP).emptyCells()
                - 2L * board.emptyCells();
    }

    private static long risk(Board board, Direction move) {
        return Math.round(100 * new Survival(Odds.USUAL).risk(board, move));
    }

    private static double forcing(Board afterstate) {
        return Boards.spawns(afterstate).entrySet().stream()
                .filter(next -> next.getKey().hasMove()
                        && next.getKey().legalMoves().stream().noneMatch(move -> inCorner(slid(next.getKey(), move))))
                .mapToDouble(Map.Entry::getValue)
                .sum();
    }

    private static double ending(Board afterstate) {
        return Boards.spawns(afterstate).entrySet().stream()
                .filter(next -> !next.getKey().hasMove())
                .mapToDouble(Map.Entry::getValue)
                .sum();
    }

    private static boolean isNear(long percent, double chance) {
        return Math.abs(percent - 100 * chance) < 0.51;
    }

    @Test
    void aTileThatTheNextNewOneBringsTooIsNotHeldAgainstAMove() {
        assertThat(Comparison.flawOf(Board.parse("4 2 2 4/4 8 64 128"), Odds.ONE_IN_TEN, Direction.RIGHT, Direction.UP)
                        .kind())
                .isNotEqualTo(Flaw.Kind.SETS_UP_LESS);
    }
}
