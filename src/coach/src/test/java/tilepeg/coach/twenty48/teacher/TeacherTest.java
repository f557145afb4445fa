package tilepeg.coach.twenty48.teacher;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilepeg.coach.twenty48.Boards;
import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.coach.twenty48.flaws.Shape;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Twenty48;

class TeacherTest {
    private static final Plan BOTTOM_LEFT = new Plan(Direction.DOWN, Direction.LEFT);

    @Test
    void aBoardsPlanTurnsWithTheBoard() {
        Board board = Board.parse(". . . 2/. . 2 4/4 8 2 ./16 128 64 32");

        assertThat(Plan.of(board)).isEqualTo(BOTTOM_LEFT);
        assertThat(IntStream.range(0, 8).mapToObj(board::pictured).map(Plan::of))
                .doesNotHaveDuplicates();
    }

    @Test
    void aPlayersHabitBringsATileHomeThatHasJustSlidToAnotherCorner() {
        Board home = Board.parse(". . . ./. . . ./. . 2 ./64 . . .");
        Board slid = Board.parse(". . . ./2 . . ./. . . 2/. . . 64");
        List<SeenMove> habit = IntStream.range(0, 30)
                .mapToObj(move -> new SeenMove(home, Direction.values()[move % 2 == 0 ? 0 : move % 4], home))
                .toList();

        assertThat(Plan.of(slid).corner(Size.CLASSIC)).isEqualTo(new Cell(3, 3));
        assertThat(Plan.of(slid, habit)).isEqualTo(BOTTOM_LEFT);
        assertThat(Boards.COACH.teacher().rank(slid, Plan.of(slid, habit)).move())
                .isEqualTo(Direction.LEFT);
    }

    @Test
    void itMergesAndKeepsThePlanWhereTheStrongestMoveGoesUp() {
        Explanation advice = Explanation.of(Boards.rank(Board.parse("0 4 0 0/2 2 16 16/4 32 8 32/16 64 32 8")));

        assertThat(advice.move()).isEqualTo(Direction.LEFT);
        assertThat(advice.departure()).isEmpty();
    }

    @Test
    void twoLargeTilesSideBySideAreMergedAndThatIsSaid() {
        Explanation advice = Explanation.of(Boards.rank(Board.parse(". . . ./. . 2 ./4 8 2 ./1024 1024 16 4")));

        assertThat(advice.aim())
                .isEqualTo(new Aim(Aim.Kind.MERGES, List.of(1024L, 2048L), List.of(new Cell(3, 0), new Cell(3, 1))));
    }

    @Test
    void aMoveThatDropsTheCornerIsCostlyAndTheTeachersOwnNeverIs() {
        Board board = Board.parse(". . . 2/2 . . ./8 4 2 ./512 128 32 .");

        assertThat(Boards.COACH.teacher().costlyMoves(board, BOTTOM_LEFT))
                .allMatch(costly -> costly.flaw().kind() == Flaw.Kind.LEAVES_THE_CORNER)
                .extracting(Correction::played)
                .containsExactlyInAnyOrder(Direction.RIGHT, Direction.UP);
    }

    @Test
    @Tag("long")
    void itKeepsItsCornerOnTheWayTo2048() {
        List<List<SeenMove>> games = LongStream.range(0, 5)
                .mapToObj(seed -> Boards.game(
                        Twenty48.start(seed, 4),
                        1000,
                        board -> Boards.rank(board).move()))
                .toList();

        assertThat(games.stream().map(game -> game.get(game.size() - 1).after().largestTile()))
                .containsOnly(2048L);
        assertThat(games.stream()
                        .map(game -> game.stream()
                                .filter(step ->
                                        new Shape(step.before()).heldCorners().isEmpty())
                                .count()))
                .filteredOn(movesAway -> movesAway < 100)
                .hasSizeGreaterThanOrEqualTo(4);
    }
}
