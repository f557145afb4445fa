package tilepeg.app.games.twenty48.learn;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.app.json.Fields;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Lesson;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.learn.course.Course;
import tilepeg.app.text.Tokens;
import tilepeg.coach.twenty48.puzzles.Goal;
import tilepeg.coach.twenty48.puzzles.SurePuzzle;
import tilepeg.coach.twenty48.skills.Skill;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.coach.twenty48.teacher.Teacher;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Twenty48;

/** Makes the steps of the course of 2048 into exercises. In their boards, a star after a cell lights it. */
public final class Twenty48Lessons {
    public static final Course COURSE = Course.beside(Twenty48Lessons.class, "2048");

    /** The kinds of step. */
    private enum Kind {
        MOVE,
        SURE,
        PLAY
    }

    private Twenty48Lessons() {}

    /** It asks nothing of the teacher yet, and so is quick. The seed deals the tiles of a step that is played out. */
    public static Exercise<Twenty48, Direction> of(Chapter.Step step, long seed, Teacher teacher) {
        Fields data = step.data();
        Board board = board(data.text("board"));
        Exercise<Twenty48, Direction> task = switch (Tokens.read(Kind.class, data.text("kind"))
                .orElseThrow()) {
            case MOVE ->
                new SetMove(
                        board,
                        data.texts("answers").stream()
                                .map(move -> Tokens.read(Direction.class, move).orElseThrow())
                                .toList(),
                        Phrase.of("2048.claim." + data.text("claim")));
            case SURE ->
                SureExercise.unrated(new SurePuzzle(
                        board,
                        new Goal(
                                Tokens.read(Goal.Kind.class, data.text("goal")).orElseThrow(),
                                data.has("tile") ? data.count("tile") : board.largestTile(),
                                Plan.FIRST.corner(board.size())),
                        data.count("par")));
            case PLAY ->
                new PlayOut(
                        History.from(Twenty48.start(seed, board)),
                        data.count("tile"),
                        data.count("par"),
                        taughtBy(step.chapter()),
                        teacher);
        };
        return new Lesson<>(
                task,
                new Exercise.Comment(
                        Phrase.of("drill.your-move"), step.text(), Scenes.numbers(lit(data.text("board")), board)),
                step.done(),
                List.of(picture(step.chapter(), "avoid"), picture(step.chapter(), "aim")));
    }

    private static Exercise.Picture<Twenty48> picture(Chapter chapter, String name) {
        String written = chapter.data().text(name);
        return Scenes.picture(board(written), lit(written), chapter.phrase(name), name.equals("aim"));
    }

    private static Set<Skill> taughtBy(Chapter chapter) {
        return Stream.of(Skill.values())
                .filter(skill -> COURSE.chapters().stream()
                        .limit(chapter.number())
                        .anyMatch(taken -> taken.teaches(Tokens.dashed(skill))))
                .collect(Collectors.toUnmodifiableSet());
    }

    private static Board board(String written) {
        return Board.parse(written.replace("*", ""));
    }

    private static List<Cell> lit(String written) {
        String[] cells = written.split("[ /]", -1);
        return IntStream.range(0, cells.length)
                .filter(index -> cells[index].endsWith("*"))
                .mapToObj(Size.CLASSIC::cell)
                .toList();
    }
}
