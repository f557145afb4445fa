package tilepeg.coach.twenty48.teacher;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.Boards;
import tilepeg.coach.twenty48.search.NetworkSearch;
import tilepeg.coach.twenty48.search.Precision;
import tilepeg.coach.twenty48.search.RoughSearch;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.search.Survival;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Shift;
import tilepeg.engine.twenty48.Slide;
import tilepeg.engine.twenty48.Twenty48;

/** Holds each claim true of its board, by the engine's rules alone. */
@Tag("long")
class ExplanationTest {
    /** Every legal move on boards of careless corner players, and on random ones. */
    private static List<Explanation> explanations() {
        Random random = new Random(1);
        NetworkSearch search = new NetworkSearch(Boards.NETWORK, Odds.USUAL);
        Function<Board, Ranking> rank = board -> Ranking.of(
                board,
                Odds.USUAL,
                Plan.of(board),
                (NetworkSearch.knows(board) ? search : new RoughSearch(Odds.USUAL)).values(board, 1, Deadline.NEVER),
                Precision.ESTIMATED);
        Stream<Board> played = IntStream.range(0, 9)
                .mapToObj(seed -> Boards.game(
                        Twenty48.start(seed, 3 + seed % 3),
                        300,
                        board -> random.nextInt(12) == 0
                                ? Boards.anyMove(board, random)
                                : rank.apply(board).move()))
                .flatMap(List::stream)
                .map(SeenMove::before);
        return Stream.concat(
                        played,
                        Stream.generate(() -> Boards.random(random, 4, 8, 2)).limit(400))
                .filter(Board::hasMove)
                .map(rank)
                .flatMap(ranking -> ranking.moves().stream().map(move -> Explanation.of(ranking, move)))
                .toList();
    }

    @Test
    void everyAimAndEveryDepartureIsTrue() {
        List<Explanation> all = explanations();

        for (Explanation told : all) {
            assertThat(isTrue(told.aim(), told.ranking(), told.move()))
                    .as("%s", told)
                    .isTrue();
            assertDepartureIsTrue(told);
            told.putOff()
                    .ifPresent(tile -> assertThat(List.of(told.ranking().board(), told.after()))
                            .allMatch(board -> board.legalMoves().stream()
                                    .flatMap(move -> board.slides(move).stream())
                                    .anyMatch(slide -> slide.merges() && board.value(slide.from()) == tile)));
        }
        assertThat(all.stream().map(told -> told.aim().kind())).contains(Aim.Kind.values());
        assertThat(all.stream().flatMap(told -> told.departure().stream()).map(Departure::kind))
                .contains(Departure.Kind.values());
    }

    private static boolean isTrue(Aim aim, Ranking ranking, Direction move) {
        Board board = ranking.board();
        Board after = board.shift(move).board();
        Plan plan = ranking.plan();
        Cell corner = plan.corner(board.size());
        List<Cell> edge = plan.edge(board.size());
        long first = aim.figures().isEmpty() ? 0 : aim.figures().get(0);
        int merges = after.emptyCells() - board.emptyCells();
        List<Cell> ends = board.slides(move).stream()
                .filter(slide -> aim.cells().contains(slide.from()))
                .map(Slide::to)
                .distinct()
                .toList();
        List<Long> made = ends.stream().map(after::value).toList();
        List<Long> lit = aim.cells().stream().map(board::value).toList();
        return switch (aim.kind()) {
            case ONLY_MOVE -> board.legalMoves().size() == 1;
            case TAKES_THE_CORNER ->
                board.value(corner) < first
                        && after.value(corner) == first
                        && lit.equals(List.of(first))
                        && first == after.largestTile();
            case OPENS_THE_CORNER ->
                first == board.largestTile()
                        && board.legalMoves().stream()
                                .noneMatch(other -> board.shift(other).board().value(corner) == first)
                        && Boards.spawns(after).entrySet().stream()
                                        .filter(next -> next.getKey().legalMoves().stream()
                                                .anyMatch(back -> next.getKey()
                                                                .shift(back)
                                                                .board()
                                                                .value(corner)
                                                        >= first))
                                        .mapToDouble(Map.Entry::getValue)
                                        .sum()
                                > 0.499;
            case MERGES ->
                lit.equals(List.of(first, first))
                        && made.equals(List.of(aim.figures().get(1)));
            case MERGES_AND_LINES_UP ->
                Collections.frequency(lit, first) >= 2
                        && made.equals(List.of(2 * first, 2 * first))
                        && (meet(after, ends, Direction.LEFT) || meet(after, ends, Direction.UP));
            case LINES_UP_IN_A_ROW ->
                lit.equals(List.of(first, first))
                        && meet(after, ends, Direction.LEFT)
                        && !meet(board, aim.cells(), Direction.LEFT);
            case LINES_UP_IN_A_COLUMN ->
                lit.equals(List.of(first, first))
                        && meet(after, ends, Direction.UP)
                        && !meet(board, aim.cells(), Direction.UP);
            case MAKES_ROOM -> merges == first && lit.size() == 2 * first && ends.size() == first;
            case LOCKS_THE_EDGE -> isFixed(after, edge, plan.toCorner()) && !isFixed(board, edge, plan.toCorner());
            case LINKS ->
                made.size() == 2 && made.containsAll(aim.figures()) && steps(ends) == 1 && steps(aim.cells()) > 1;
            case SURVIVES ->
                board.legalMoves().stream()
                        .allMatch(other -> other == move
                                || new Survival(Odds.USUAL).risk(board, other)
                                        > new Survival(Odds.USUAL).risk(board, move));
            case KEEPS_THE_CORNER ->
                first == board.largestTile() && board.value(corner) == first && after.value(corner) == first;
            case WAITS -> merges == 0 && edge.stream().allMatch(cell -> board.value(cell) == after.value(cell));
            case GATHERS -> merges == 0 && (move == plan.toEdge() || move == plan.toCorner());
            case NOTHING_PLAIN -> merges == 0;
        };
    }

    private static void assertDepartureIsTrue(Explanation told) {
        Board board = told.ranking().board();
        Cell corner = told.ranking().plan().corner(board.size());
        Predicate<Board> isHome = any -> any.value(corner) == any.largestTile();
        boolean losesCorner = board.largestTile() >= 16 && isHome.test(board) && !isHome.test(told.after());

        assertThat(told.departure()
                        .filter(gone -> gone.kind() != Departure.Kind.DIRECTION)
                        .isPresent())
                .isEqualTo(losesCorner);
        told.departure().ifPresent(gone -> {
            List<Direction> keepers = board.legalMoves().stream()
                    .filter(other -> other != told.move()
                            && isHome.test(board.shift(other).board()))
                    .toList();
            assertThat(gone.instead().isPresent()).isEqualTo(!keepers.isEmpty());
            assertThat(keepers)
                    .containsAll(gone.instead().map(Departure.Rejected::move).stream()
                            .toList());
            assertThat(gone.kind() == Departure.Kind.CORNER)
                    .isEqualTo(losesCorner && told.after().value(corner) != board.largestTile());
            gone.wayBack()
                    .filter(back -> losesCorner)
                    .ifPresent(back -> assertThat(Boards.spawns(told.after()).entrySet().stream()
                                    .filter(next -> next.getKey()
                                            .slid(back)
                                            .map(Shift::board)
                                            .filter(isHome)
                                            .isPresent())
                                    .mapToDouble(Map.Entry::getValue)
                                    .sum())
                            .isGreaterThan(0.499));
        });
    }

    /** Whether two cells hold equal tiles, with nothing between them in the line of a move. */
    private static boolean meet(Board board, List<Cell> two, Direction way) {
        Cell one = two.get(0);
        Cell other = two.get(1);
        boolean inLine = way == Direction.LEFT ? one.row() == other.row() : one.column() == other.column();
        return inLine
                && board.value(one) == board.value(other)
                && board.size().allCells().stream()
                        .filter(cell -> !two.contains(cell)
                                && steps(List.of(one, cell)) + steps(List.of(cell, other)) == steps(two))
                        .allMatch(board::isFree);
    }

    private static boolean isFixed(Board board, List<Cell> edge, Direction along) {
        return edge.stream().noneMatch(board::isFree)
                && board.slides(along).stream()
                        .filter(slide -> edge.contains(slide.from()))
                        .allMatch(slide -> slide.from().equals(slide.to()));
    }

    private static int steps(List<Cell> two) {
        return Math.abs(two.get(0).row() - two.get(1).row())
                + Math.abs(two.get(0).column() - two.get(1).column());
    }

    @Test
    void aMoveOutOfTheCornerDepartsFromNothingOnASolvedBoard() {
        Board board = Board.parse(". . ./2 . ./64 8 .");
        Function<Precision, Explanation> told = precision -> Explanation.of(Ranking.of(
                board, Odds.USUAL, Plan.of(board), Map.of(Direction.UP, 100.0, Direction.RIGHT, 1.0), precision));

        assertThat(told.apply(Precision.ESTIMATED).departure()).isPresent();
        assertThat(told.apply(Precision.EXACT).departure()).isEmpty();
    }
}
