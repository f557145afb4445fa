package tilepeg.app.games.twenty48.learn;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tilepeg.app.desktop.work.Outcome;
import tilepeg.app.games.twenty48.words.CoachPhrases;
import tilepeg.app.games.twenty48.words.TeacherPhrases;
import tilepeg.app.learn.Exercise;
import tilepeg.app.text.Tokens;
import tilepeg.coach.twenty48.flaws.Flaw;
import tilepeg.coach.twenty48.teacher.Correction;
import tilepeg.coach.twenty48.teacher.Explanation;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.coach.twenty48.teacher.Teacher;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Twenty48;

/** A board on which to find a move that the teacher finds as good as its own. */
public record MoveDrill(Ranking ranking) implements Exercise<Twenty48, Direction> {
    /** Slow. */
    public static MoveDrill on(Board board, Teacher teacher) {
        return new MoveDrill(teacher.rank(board, Plan.of(board)));
    }

    /** Turned or mirrored, and never as it was. */
    public static Board varied(Board given, long seed) {
        return given.pictured(1
                + new SplitMix64(seed)
                        .nextInt(given.size().rows() == given.size().columns() ? 7 : 3));
    }

    /** The lit cells of one of a solution's two boards: 0 is what the wrong move leaves, and 1 what the better one does. */
    public static List<Cell> litOn(int board, List<Integer> lit, Size size) {
        return lit.stream()
                .filter(part -> part / size.cells() == board)
                .map(part -> size.cell(part % size.cells()))
                .toList();
    }

    @Override
    public History<Twenty48, Direction> start() {
        return History.from(Twenty48.from(ranking.board(), ranking.odds()));
    }

    @Override
    public Comment goal() {
        Cell corner = ranking.plan().corner(ranking.board().size());
        String home = corner.row() == 0
                ? (corner.column() == 0 ? "2048.home.top-left" : "2048.home.top-right")
                : (corner.column() == 0 ? "2048.home.bottom-left" : "2048.home.bottom-right");
        return new Comment(Phrase.of("drill.your-move"), Phrase.of(home).then(Phrase.of("2048.drill-question")));
    }

    @Override
    public Judgement judge(History<Twenty48, Direction> line, Direction move) {
        if (ranking.isAsGood(move)) {
            return new Judgement(
                    Outcome.SOLVED,
                    new Comment(Phrase.of("drill.good"), TeacherPhrases.why(Explanation.of(ranking, move))));
        }
        Phrase clue =
                Tokens.phrase("2048.clue", Correction.of(ranking, move).flaw().theme());
        return new Judgement(Outcome.WRONG, new Comment(Phrase.of("drill.bad"), clue));
    }

    @Override
    public Solution<Direction> solve(History<Twenty48, Direction> line, Optional<Direction> tried) {
        if (tried.isEmpty()) {
            return new Solution<>(
                    List.of(ranking.move()), TeacherPhrases.why(Explanation.of(ranking)), Optional.empty());
        }
        Correction correction = Correction.of(ranking, tried.get());
        Flaw flaw = correction.flaw();
        Size size = ranking.board().size();
        return new Solution<>(
                List.of(ranking.move()),
                TeacherPhrases.of(correction),
                Optional.of(CoachPhrases.lesson(flaw.theme())),
                Stream.concat(
                                flaw.cells().stream().map(size::indexOf),
                                flaw.betterCells().stream().map(cell -> size.cells() + size.indexOf(cell)))
                        .toList());
    }
}
