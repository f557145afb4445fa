package tilepeg.app.games.twenty48.learn;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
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
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Twenty48;

/** A board on which to find a move that is not among the wrong ones. */
public record MoveDrill(Ranking ranking, Set<Direction> wrong) implements Exercise<Twenty48, Direction> {
    /** For a moment that the review has just explained: only a move that is as good as the teacher's will do. */
    public static MoveDrill strict(Ranking ranking) {
        return new MoveDrill(
                ranking,
                ranking.moves().stream()
                        .filter(move -> !ranking.isAsGood(move))
                        .collect(Collectors.toUnmodifiableSet()));
    }

    /** Turned or mirrored, and never as it was. */
    public static Board varied(Board given, long seed) {
        return given.pictured(1 + new SplitMix64(seed).nextInt(given.size().isSquare() ? 7 : 3));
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
        Plan plan = ranking.plan();
        Phrase question = Phrase.of("2048.drill-question");
        // A tile that is in no corner has no home to speak of.
        return new Comment(
                Phrase.of("drill.your-move"),
                plan.holdsCorner(ranking.board())
                        ? Scenes.home(plan.corner(ranking.board().size())).then(question)
                        : question);
    }

    @Override
    public boolean hasHints() {
        return true;
    }

    @Override
    public List<Hint<Direction>> hints(History<Twenty48, Direction> line) {
        Explanation told = Explanation.of(ranking);
        Phrase title = Phrase.of("action.hint");
        List<Integer> lit = Scenes.numbers(told.cells(), ranking.board());
        Hint<Direction> answer =
                new Hint<>(new Comment(title, TeacherPhrases.why(told), lit), Optional.of(told.move()));
        return lit.isEmpty()
                ? List.of(answer)
                : List.of(new Hint<>(new Comment(title, Phrase.of("2048.nudge.lit"), lit), Optional.empty()), answer);
    }

    @Override
    public List<Picture<Twenty48>> pictures(History<Twenty48, Direction> line, Optional<Direction> refused) {
        return refused.stream()
                .map(move -> Scenes.leftBy(
                        ranking.board(),
                        move,
                        Correction.of(ranking, move).flaw().cells()))
                .toList();
    }

    @Override
    public Judgement judge(History<Twenty48, Direction> line, Direction move) {
        if (!wrong.contains(move)) {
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
