package tilepeg.app.desktop.screens.exercise;

import java.util.List;
import java.util.Optional;
import tilepeg.app.learn.Exercise;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/**
 * What the coach makes of a move.
 *
 * @param warning why the move is held back this once; the judgement then does not count
 * @param line the one to play the move on
 */
record Heard<P extends Position<P, M>, M>(
        Optional<Exercise.Comment> warning,
        Exercise.Judgement judgement,
        History<P, M> line,
        List<Exercise.Picture<P>> pictures) {
    /** Slow. A player who insists gets no warning. */
    static <P extends Position<P, M>, M> Heard<P, M> of(
            Exercise<P, M> asked, History<P, M> line, M move, boolean insists) {
        Optional<Exercise.Comment> warning = insists ? Optional.empty() : asked.warning(line, move);
        Exercise.Judgement judgement = asked.judge(line, move);
        boolean isRefused = warning.isPresent() || judgement.outcome() == Exercise.Outcome.WRONG;
        return new Heard<>(
                warning,
                judgement,
                isRefused ? line : asked.dealtFor(line, move),
                asked.pictures(line, Optional.of(move).filter(unused -> isRefused)));
    }
}
