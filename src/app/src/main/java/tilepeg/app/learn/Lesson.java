package tilepeg.app.learn;

import java.util.List;
import java.util.Optional;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/**
 * An exercise in the words of a course's step.
 *
 * @param done what is said once it is solved
 * @param idea the chapter's pictures
 */
public record Lesson<P extends Position<P, M>, M>(Exercise<P, M> task, Comment goal, Phrase done, List<Picture<P>> idea)
        implements Exercise<P, M> {
    @Override
    public History<P, M> start() {
        return task.start();
    }

    @Override
    public Optional<Target> target() {
        return task.target();
    }

    @Override
    public boolean hasHints() {
        return task.hasHints();
    }

    @Override
    public List<Hint<M>> hints(History<P, M> line) {
        return task.hints(line);
    }

    @Override
    public Optional<Comment> warning(History<P, M> line, M move) {
        return task.warning(line, move);
    }

    /** The step's own text stays in view while it is played. */
    @Override
    public Judgement judge(History<P, M> line, M move) {
        Judgement judged = task.judge(line, move);
        return switch (judged.outcome()) {
            case SOLVED ->
                new Judgement(Outcome.SOLVED, new Comment(judged.comment().title(), done));
            case GO_ON ->
                new Judgement(Outcome.GO_ON, new Comment(judged.comment().title(), goal.text()));
            default -> judged;
        };
    }

    @Override
    public History<P, M> dealtFor(History<P, M> line, M move) {
        return task.dealtFor(line, move);
    }

    @Override
    public List<Picture<P>> pictures(History<P, M> line, Optional<M> refused) {
        List<Picture<P>> own = task.pictures(line, refused);
        return own.isEmpty() ? idea : own;
    }

    @Override
    public Solution<M> solve(History<P, M> line, Optional<M> tried) {
        return new Solution<>(task.solve(line, Optional.empty()).moves(), done, Optional.empty());
    }
}
