package tilepeg.coach.twenty48.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilepeg.coach.twenty48.Boards;
import tilepeg.coach.twenty48.flaws.Shape;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Size;

/** Holds the puzzles to their claims by the engine's rules alone. */
@Tag("long")
class PuzzleMakerTest {
    private final PuzzleMaker maker = new PuzzleMaker(Boards.COACH.teacher());

    private static boolean isSure(Goal goal, Board board, Direction move, int moves) {
        Board after = board.shift(move).board();
        boolean reached = switch (goal.kind()) {
            case MAKE -> !new Shape(after).cellsOf(goal.tile()).isEmpty();
            case CORNER -> after.value(goal.corner()) == after.largestTile();
            case SURVIVE -> false;
        };
        return reached
                || Boards.spawns(after).keySet().stream()
                        .allMatch(next -> moves == 1
                                ? goal.kind() == Goal.Kind.SURVIVE && next.hasMove()
                                : next.legalMoves().stream().anyMatch(reply -> isSure(goal, next, reply, moves - 1)));
    }

    private static void assertItsClaimsHold(SurePuzzle puzzle) {
        Board board = puzzle.board();
        assertThat(board.legalMoves())
                .as("%s", puzzle)
                .filteredOn(move -> isSure(puzzle.goal(), board, move, puzzle.moves()))
                .containsExactly(puzzle.answer());
        if (puzzle.goal().kind() != Goal.Kind.SURVIVE) {
            assertThat(board.legalMoves()).noneMatch(move -> isSure(puzzle.goal(), board, move, puzzle.moves() - 1));
            assertThat(puzzle.goal().isReachedOn(board)).isFalse();
            assertThat(puzzle.line()).hasSize(puzzle.moves());
        }
    }

    @Test
    void everyKindIsSureHasOneFirstMoveAndIsSound() {
        List<SurePuzzle> puzzles =
                LongStream.range(0, 30).mapToObj(seed -> maker.near(750, seed)).toList();

        puzzles.forEach(PuzzleMakerTest::assertItsClaimsHold);
        assertThat(puzzles)
                .allMatch(puzzle ->
                        Boards.COACH.teacher().rank(puzzle.board(), Plan.FIRST).isAsGood(puzzle.answer()));
        assertThat(puzzles.stream().map(puzzle -> puzzle.goal().kind())).contains(Goal.Kind.values());
        assertThat(puzzles.stream().map(SurePuzzle::answer)).contains(Direction.LEFT, Direction.RIGHT, Direction.DOWN);
    }

    @Test
    void aHigherLevelHasAHigherRating() {
        List<SurePuzzle> puzzles = IntStream.rangeClosed(1, SurePuzzle.LEVELS)
                .mapToObj(level -> maker.ofLevel(level, 3))
                .toList();

        assertThat(puzzles.stream().map(SurePuzzle::rating)).isSorted().doesNotHaveDuplicates();
        assertItsClaimsHold(puzzles.get(1));
    }

    @Test
    void aPuzzleTurnsIntoEachPlayersCorner() {
        SurePuzzle puzzle = new SurePuzzle(
                Board.parse(". . . ./. . . 2/2 4 16 16/512 128 64 32"),
                new Goal(Goal.Kind.MAKE, 256, new Cell(3, 0)),
                4);

        for (int symmetry = 0; symmetry < 8; symmetry++) {
            SurePuzzle turned = puzzle.pictured(symmetry);
            Plan plan = Plan.of(turned.board());
            assertThat(plan.symmetry()).isEqualTo(symmetry);
            assertThat(turned.goal().corner()).isEqualTo(plan.corner(Size.CLASSIC));
            assertThat(turned.answer()).isEqualTo(plan.toCorner().opposite());
            assertThat(turned.makings().stream()
                            .mapToLong(turned.board()::value)
                            .sum())
                    .isEqualTo(256);
        }
    }

    @Test
    void theAwkwardTileSpoilsALineThatNeedsLuck() {
        Board board = Board.parse(". . . ./4 2 . ./256 8 4 2/2 . . .");
        SureLines lines = new SureLines(new Goal(Goal.Kind.CORNER, 256, new Cell(3, 0)));

        assertThat(lines.sureMoves(board, 2)).isEmpty();
        assertThat(lines.needsLuck(board, Direction.RIGHT, 2)).isTrue();
        assertThat(lines.awkwardTile(board, Direction.RIGHT, 2).cell()).isEqualTo(new Cell(3, 0));
    }
}
