package tilepeg.app.desktop.games.twenty48.coach;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tilepeg.app.desktop.games.twenty48.board.BoardMarks;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.coach.twenty48.MoveAdvice;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.search.Lookahead;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.coach.twenty48.teacher.Explanation;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;

/**
 * A hint as the panel shows it.
 *
 * @param advice its dangers, objections and next moves, once they have been found
 * @param marked whether this hint is what marked the game as assisted
 */
public record ShownHint(Explanation advised, boolean rough, Optional<MoveAdvice> advice, boolean marked) {
    /** Fetches a hint in two parts, so that its arrow and its sentence do not wait for its dangers. The board has a move. */
    public static void fetch(
            LatestTask worker,
            Twenty48Coach coach,
            Board board,
            Supplier<Plan> plan,
            Supplier<Level> level,
            Consumer<ShownHint> fetched,
            Consumer<Phrase> refused) {
        worker.run(
                () -> {
                    MoveHint hint = coach.hint(board, Lookahead.USUAL);
                    return new ShownHint(coach.explain(board, plan.get(), hint), hint.rough(), Optional.empty(), false);
                },
                first -> {
                    fetched.accept(first);
                    worker.run(
                            () -> coach.advise(first.advised, level.get()),
                            advice -> fetched.accept(
                                    new ShownHint(first.advised, first.rough, Optional.of(advice), false)));
                },
                refused);
    }

    /** The arrow, and the tiles that the sentence speaks of. */
    public BoardMarks marks() {
        return BoardMarks.ringing(advised.cells()).withBest(Optional.of(advised.move()));
    }

    ShownHint thatMarked(boolean marks) {
        return new ShownHint(advised, rough, advice, marks);
    }
}
