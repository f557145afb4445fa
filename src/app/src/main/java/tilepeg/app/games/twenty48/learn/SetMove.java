package tilepeg.app.games.twenty48.learn;

import java.util.List;
import java.util.Optional;
import tilepeg.app.learn.Exercise;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/**
 * One move to find, which a lesson names.
 *
 * @param clue what is said of any other
 */
record SetMove(Board board, List<Direction> answers, Phrase clue) implements Exercise<Twenty48, Direction> {
    @Override
    public History<Twenty48, Direction> start() {
        return Scenes.start(board);
    }

    @Override
    public Comment goal() {
        return new Comment(Phrase.of("drill.your-move"), clue);
    }

    @Override
    public Optional<Target> target() {
        return Optional.of(new Target("", Phrase.of("2048.goal.move"), 1));
    }

    @Override
    public boolean hasHints() {
        return true;
    }

    @Override
    public List<Hint<Direction>> hints(History<Twenty48, Direction> line) {
        Direction move = answers.get(0);
        return List.of(new Hint<>(
                new Comment(Phrase.of("action.hint"), Phrase.of("2048.sure.go", move.phrase())), Optional.of(move)));
    }

    @Override
    public Judgement judge(History<Twenty48, Direction> line, Direction move) {
        return answers.contains(move)
                ? new Judgement(Outcome.SOLVED, new Comment(Phrase.of("drill.good"), clue))
                : new Judgement(Outcome.WRONG, new Comment(Phrase.of("2048.sure.wrong"), clue));
    }

    @Override
    public List<Picture<Twenty48>> pictures(History<Twenty48, Direction> line, Optional<Direction> refused) {
        return refused.stream()
                .map(move -> Scenes.leftBy(board, move, List.of()))
                .toList();
    }

    @Override
    public Solution<Direction> solve(History<Twenty48, Direction> line, Optional<Direction> tried) {
        return new Solution<>(answers.subList(0, 1), clue, Optional.empty());
    }
}
