package tilepeg.app.games.twenty48.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tilepeg.app.learn.Exercise;
import tilepeg.app.text.Tokens;
import tilepeg.coach.twenty48.puzzles.Goal;
import tilepeg.coach.twenty48.puzzles.SureLines;
import tilepeg.coach.twenty48.puzzles.SurePuzzle;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Deal;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Spawn;
import tilepeg.engine.twenty48.Twenty48;

/** A goal that is sure whatever tiles come. They fall as awkwardly as they can, and any move that keeps it sure is right. */
public record SureExercise(SurePuzzle puzzle, OptionalInt rating) implements Exercise<Twenty48, Direction> {
    public static SureExercise rated(SurePuzzle puzzle) {
        return new SureExercise(puzzle, OptionalInt.of(puzzle.rating()));
    }

    public static SureExercise unrated(SurePuzzle puzzle) {
        return new SureExercise(puzzle, OptionalInt.empty());
    }

    /** As in "Make the 256 in 4 moves". */
    public static Phrase headline(SurePuzzle puzzle) {
        return Tokens.phrase(
                "2048.goal", puzzle.goal().kind(), Long.toString(puzzle.goal().tile()), puzzle.moves());
    }

    @Override
    public History<Twenty48, Direction> start() {
        return Scenes.start(puzzle.board());
    }

    @Override
    public Comment goal() {
        Phrase how = Tokens.phrase("2048.goal.how", puzzle.goal().kind());
        return new Comment(
                Phrase.of("drill.your-move"),
                puzzle.goal().kind() == Goal.Kind.CORNER
                        ? Scenes.home(puzzle.goal().corner()).then(how)
                        : how);
    }

    @Override
    public Optional<Target> target() {
        String emblem = lasts() ? "" : Long.toString(puzzle.goal().tile());
        return Optional.of(new Target(emblem, headline(puzzle), puzzle.moves()));
    }

    @Override
    public boolean hasHints() {
        return true;
    }

    @Override
    public List<Hint<Direction>> hints(History<Twenty48, Direction> line) {
        SurePuzzle rest = rest(line);
        Direction move = rest.line().get(0).move();
        Phrase title = Phrase.of("action.hint");
        List<Integer> lit = lasts() ? List.of() : Scenes.numbers(rest.makings(), rest.board());
        return List.of(
                new Hint<>(
                        new Comment(
                                title, Tokens.phrase("2048.nudge", puzzle.goal().kind(), tile()), lit),
                        Optional.empty()),
                new Hint<>(new Comment(title, Phrase.of("2048.sure.go", move.phrase()), lit), Optional.of(move)));
    }

    @Override
    public Judgement judge(History<Twenty48, Direction> line, Direction move) {
        SureLines lines = new SureLines(puzzle.goal());
        Board board = line.position().board();
        int left = left(line);
        if (!lines.sureMoves(board, left).contains(move)) {
            String why = lines.needsLuck(board, move, left) ? "2048.sure.luck" : "2048.sure.never";
            return new Judgement(
                    Outcome.WRONG,
                    new Comment(
                            Phrase.of("2048.sure.wrong"),
                            Tokens.phrase(why, puzzle.goal().kind(), move.phrase(), tile(), left)));
        }
        return left == 1 || puzzle.goal().isReachedOn(board.shift(move).board())
                ? new Judgement(Outcome.SOLVED, new Comment(Phrase.of("puzzle.solved"), Phrase.of("2048.sure.done")))
                : new Judgement(
                        Outcome.GO_ON, new Comment(Phrase.of("drill.go-on"), Phrase.of("2048.sure.on", left - 1)));
    }

    @Override
    public History<Twenty48, Direction> dealtFor(History<Twenty48, Direction> line, Direction move) {
        Deal deal = line.start().deal();
        List<Spawn> tiles = new ArrayList<>(deal.dealt().subList(0, line.cursor()));
        tiles.add(awkwardTile(line, move));
        History<Twenty48, Direction> dealt =
                History.from(Twenty48.start(new Deal(deal.seed(), deal.odds(), tiles), puzzle.board(), 0));
        for (Direction earlier : line.cut().movesFrom(0)) {
            dealt = dealt.play(earlier);
        }
        return dealt;
    }

    @Override
    public List<Picture<Twenty48>> pictures(History<Twenty48, Direction> line, Optional<Direction> refused) {
        return refused.stream()
                .map(move -> {
                    Board board = line.position().board();
                    Board after = board.shift(move).board();
                    if (!new SureLines(puzzle.goal()).needsLuck(board, move, left(line))) {
                        return Scenes.leftBy(board, move, List.of());
                    }
                    Spawn tile = awkwardTile(line, move);
                    return Scenes.picture(
                            after.with(tile),
                            List.of(tile.cell()),
                            Phrase.of("2048.sure.spoilt", move.phrase(), tile.value()),
                            false);
                })
                .toList();
    }

    @Override
    public Solution<Direction> solve(History<Twenty48, Direction> line, Optional<Direction> tried) {
        List<Direction> moves = rest(line).line().stream().map(SeenMove::move).toList();
        return new Solution<>(
                moves,
                Phrase.of(
                        "2048.sure.line", moves.stream().map(Direction::phrase).toList()),
                Optional.empty());
    }

    private Spawn awkwardTile(History<Twenty48, Direction> line, Direction move) {
        return new SureLines(puzzle.goal()).awkwardTile(line.position().board(), move, left(line));
    }

    private SurePuzzle rest(History<Twenty48, Direction> line) {
        return new SurePuzzle(line.position().board(), puzzle.goal(), left(line));
    }

    private int left(History<Twenty48, Direction> line) {
        return puzzle.moves() - line.cursor();
    }

    private boolean lasts() {
        return puzzle.goal().kind() == Goal.Kind.SURVIVE;
    }

    private String tile() {
        return Long.toString(puzzle.goal().tile());
    }
}
