package tilepeg.app.games.twenty48.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tilepeg.app.games.twenty48.Twenty48Tutor;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Lesson;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.text.Words;
import tilepeg.coach.twenty48.flaws.Shape;
import tilepeg.coach.twenty48.puzzles.Goal;
import tilepeg.coach.twenty48.puzzles.SureLines;
import tilepeg.coach.twenty48.puzzles.SurePuzzle;
import tilepeg.coach.twenty48.search.Survival;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.coach.twenty48.teacher.Teacher;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;

/** Plays every step of the course, and holds its claim and its par to the rules and the coach. */
@Tag("long")
class Twenty48LessonsTest {
    private static final Teacher TEACHER = new Twenty48Tutor().coach(Odds.USUAL).teacher();
    private static final int DEALS = 20;

    private static Stream<Named<Chapter.Step>> steps(String kind) {
        return Twenty48Lessons.COURSE.chapters().stream()
                .flatMap(chapter -> chapter.steps().stream())
                .filter(step -> step.data().text("kind").equals(kind))
                .map(step -> Named.of(step.chapter().id() + " " + step.id(), step));
    }

    static Stream<Named<Chapter.Step>> moves() {
        return steps("move");
    }

    static Stream<Named<Chapter.Step>> sureLines() {
        return steps("sure");
    }

    static Stream<Named<Chapter.Step>> playOuts() {
        return steps("play");
    }

    private static Exercise.Outcome playedAsShown(Exercise<Twenty48, Direction> lesson) {
        History<Twenty48, Direction> line = lesson.start();
        Exercise.Outcome last = Exercise.Outcome.GO_ON;
        for (Direction move : lesson.solve(line, Optional.empty()).moves()) {
            assertThat(last).isEqualTo(Exercise.Outcome.GO_ON);
            last = lesson.judge(line, move).outcome();
            line = lesson.after(line, List.of(move));
        }
        return last;
    }

    private static boolean holds(String claim, Board board, Direction move) {
        Board after = board.shift(move).board();
        boolean merges = after.emptyCells() > board.emptyCells();
        return switch (claim) {
            case "goes-left" -> move == Direction.LEFT;
            case "merges" -> merges;
            case "frees-most" ->
                board.legalMoves().stream()
                        .allMatch(other -> board.shift(other).board().emptyCells() <= after.emptyCells());
            case "merges-not-up" -> merges && move != Direction.UP;
            case "not-up" -> move != Direction.UP;
            case "forced" -> board.legalMoves().size() == 1;
            case "back-down", "holds" -> Plan.FIRST.holdsCorner(after);
            case "lines-up" -> new Shape(board).largestPair() < 8 && new Shape(after).largestPair() >= 8;
            case "locks" -> Plan.FIRST.holdsCorner(after) && Plan.FIRST.isLocked(after);
            case "orders" -> Plan.FIRST.holdsCorner(after) && new Shape(after).isInOrder();
            case "safest" -> new Survival(Odds.USUAL).risk(board, move, 1) == 0;
            case "opens" -> after.value(3, 0) == 0 && after.value(2, 0) == board.largestTile();
            default -> throw new IllegalArgumentException(claim);
        };
    }

    @ParameterizedTest
    @MethodSource("moves")
    void theRightMovesAreThoseOfTheClaimAndTheTeachersIsAmongThem(Chapter.Step step) {
        Exercise<Twenty48, Direction> lesson = Twenty48Lessons.of(step, 0, TEACHER);
        Board board = lesson.start().position().board();
        List<Direction> right = board.legalMoves().stream()
                .filter(move -> lesson.judge(lesson.start(), move).outcome() == Exercise.Outcome.SOLVED)
                .toList();

        assertThat(right)
                .isNotEmpty()
                .isEqualTo(board.legalMoves().stream()
                        .filter(move -> holds(step.data().text("claim"), board, move))
                        .toList());
        assertThat(playedAsShown(lesson)).isEqualTo(Exercise.Outcome.SOLVED);
        assertThat(Words.of(Phrase.of("2048.claim." + step.data().text("claim"))))
                .isNotBlank();
        if (step.chapter().number() > 1) {
            assertThat(right).contains(TEACHER.rank(board, Plan.FIRST).move());
        }
    }

    @ParameterizedTest
    @MethodSource("sureLines")
    void aSureLineTakesItsParAndTheTeacherBeginsIt(Chapter.Step step) {
        Lesson<Twenty48, Direction> lesson = (Lesson<Twenty48, Direction>) Twenty48Lessons.of(step, 0, TEACHER);
        SurePuzzle puzzle = ((SureExercise) lesson.task()).puzzle();
        SureLines lines = new SureLines(puzzle.goal());
        Ranking ranking = TEACHER.rank(puzzle.board(), Plan.FIRST);

        assertThat(playedAsShown(lesson)).isEqualTo(Exercise.Outcome.SOLVED);
        assertThat(lines.sureMoves(puzzle.board(), puzzle.moves()))
                .anyMatch(ranking::isAsGood)
                .hasSizeLessThan(puzzle.board().legalMoves().size());
        if (puzzle.goal().kind() != Goal.Kind.SURVIVE) {
            assertThat(lines.sureMoves(puzzle.board(), puzzle.moves() - 1)).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("playOuts")
    void theTeacherMakesParInFourDealsOfFiveAndSeldomInHalfOfIt(Chapter.Step step) {
        List<Exercise<Twenty48, Direction>> deals = LongStream.range(0, DEALS)
                .mapToObj(seed -> Twenty48Lessons.of(step, seed, TEACHER))
                .toList();
        int[] moves = deals.stream()
                .mapToInt(lesson ->
                        lesson.solve(lesson.start(), Optional.empty()).moves().size())
                .sorted()
                .toArray();

        assertThat(deals)
                .as(Arrays.toString(moves))
                .filteredOn(lesson -> playedAsShown(lesson) == Exercise.Outcome.SOLVED)
                .hasSizeGreaterThanOrEqualTo(DEALS * 4 / 5);
        assertThat(2 * moves[DEALS / 2])
                .as(Arrays.toString(moves))
                .isGreaterThanOrEqualTo(step.data().count("par"));
    }

    @Test
    void waitSpeaksOnlyOfWhatHasBeenTaught() {
        History<Twenty48, Direction> openRow = Scenes.start(Board.parse(". . . 2/2 . . ./8 4 2 ./32 16 4 ."));
        Function<String, List<Direction>> stopped = chapter -> {
            Exercise<Twenty48, Direction> lesson = Twenty48Lessons.of(
                    Twenty48Lessons.COURSE.step(chapter, "play").orElseThrow(), 0, TEACHER);
            return Stream.of(Direction.values())
                    .filter(move -> lesson.warning(openRow, move).isPresent())
                    .toList();
        };

        assertThat(stopped.apply("room")).isEmpty();
        assertThat(stopped.apply("direction")).containsExactly(Direction.UP);
        assertThat(stopped.apply("corner")).containsExactly(Direction.RIGHT, Direction.UP);
    }
}
