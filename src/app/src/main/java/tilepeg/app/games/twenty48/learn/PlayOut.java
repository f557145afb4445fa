package tilepeg.app.games.twenty48.learn;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import tilepeg.app.games.twenty48.words.TeacherPhrases;
import tilepeg.app.learn.Exercise;
import tilepeg.coach.twenty48.skills.Skill;
import tilepeg.coach.twenty48.teacher.Correction;
import tilepeg.coach.twenty48.teacher.Explanation;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.coach.twenty48.teacher.Teacher;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/**
 * A tile to play for against real new tiles, toward the bottom left corner and with the teacher's Wait on.
 *
 * @param taught the skills that the course has come to, which are all that Wait speaks of beside the risk of the end
 */
record PlayOut(History<Twenty48, Direction> start, long tile, int par, Set<Skill> taught, Teacher teacher)
        implements Exercise<Twenty48, Direction> {
    /** The teacher plays for the whole game, and on a bad deal may put this tile off for long. */
    private static final int PARS_SHOWN = 3;

    @Override
    public Comment goal() {
        return new Comment(Phrase.of("drill.your-move"), headline());
    }

    @Override
    public Optional<Target> target() {
        return Optional.of(new Target(Long.toString(tile), headline(), par));
    }

    @Override
    public boolean hasHints() {
        return true;
    }

    @Override
    public List<Hint<Direction>> hints(History<Twenty48, Direction> line) {
        Board board = line.position().board();
        Explanation told = Explanation.of(teacher.rank(board, Plan.FIRST));
        return List.of(new Hint<>(
                new Comment(Phrase.of("action.hint"), TeacherPhrases.why(told), Scenes.numbers(told.cells(), board)),
                Optional.of(told.move())));
    }

    @Override
    public Optional<Comment> warning(History<Twenty48, Direction> line, Direction move) {
        Board board = line.position().board();
        return correction(board, move)
                .map(TeacherPhrases::of)
                .or(() -> Optional.of(Phrase.of("2048.wait.fourth-key")).filter(unused -> isNeedlessUp(board, move)))
                .filter(why -> !isReached(board.shift(move).board()))
                .map(why -> new Comment(Phrase.of("2048.wait", move.phrase()), why));
    }

    @Override
    public Judgement judge(History<Twenty48, Direction> line, Direction move) {
        Twenty48 next = line.position().after(move);
        if (isReached(next.board())) {
            return next.moves() <= par
                    ? new Judgement(Outcome.SOLVED, new Comment(Phrase.of("lesson.made", next.moves()), headline()))
                    : new Judgement(
                            Outcome.LATE,
                            new Comment(Phrase.of("lesson.made", next.moves()), Phrase.of("lesson.late", par)));
        }
        return next.isOver()
                ? new Judgement(Outcome.LOST, new Comment(Phrase.of("2048.over"), Phrase.of("lesson.lost")))
                : new Judgement(Outcome.GO_ON, goal());
    }

    @Override
    public List<Picture<Twenty48>> pictures(History<Twenty48, Direction> line, Optional<Direction> refused) {
        Board board = line.position().board();
        return refused.stream()
                .map(move -> Scenes.leftBy(
                        board,
                        move,
                        correction(board, move)
                                .map(found -> found.flaw().cells())
                                .orElse(List.of())))
                .toList();
    }

    @Override
    public Solution<Direction> solve(History<Twenty48, Direction> line, Optional<Direction> tried) {
        History<Twenty48, Direction> played = line;
        while (!isReached(played.position().board())
                && !played.position().isOver()
                && played.cursor() < line.cursor() + PARS_SHOWN * par) {
            played = played.play(
                    teacher.rank(played.position().board(), Plan.FIRST).move());
        }
        return new Solution<>(played.movesFrom(line.cursor()), headline(), Optional.empty());
    }

    private Phrase headline() {
        return Phrase.of(
                taught.contains(Skill.CORNER) ? "2048.goal.play.corner" : "2048.goal.play", Long.toString(tile));
    }

    private boolean isReached(Board board) {
        return (taught.contains(Skill.CORNER) ? board.value(Plan.FIRST.corner(board.size())) : board.largestTile())
                >= tile;
    }

    private Optional<Correction> correction(Board board, Direction move) {
        return teacher.costlyMoves(board, Plan.FIRST).stream()
                .filter(costly -> costly.played() == move)
                .filter(costly -> costly.flaw().isRisk() || taught.contains(Skill.CORNER))
                .findAny();
    }

    private boolean isNeedlessUp(Board board, Direction move) {
        return taught.contains(Skill.DIRECTION)
                && move == Plan.FIRST.unused()
                && teacher.rank(board, Plan.FIRST).move() != move;
    }
}
