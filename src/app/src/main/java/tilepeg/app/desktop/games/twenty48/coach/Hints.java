package tilepeg.app.desktop.games.twenty48.coach;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.coach.twenty48.MoveAdvice;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.coach.twenty48.search.Lookahead;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;

/** Fetches a hint in two parts, so that its arrow does not wait for its dangers. */
public final class Hints {
    private Hints() {}

    public static void fetch(
            LatestTask worker,
            Twenty48Coach coach,
            Board board,
            BiConsumer<MoveHint, Optional<MoveAdvice>> fetched,
            Consumer<Phrase> refused) {
        worker.run(
                () -> coach.hint(board, Lookahead.USUAL),
                hint -> {
                    fetched.accept(hint, Optional.empty());
                    if (board.hasMove()) {
                        worker.run(
                                () -> coach.advise(board, hint), advice -> fetched.accept(hint, Optional.of(advice)));
                    }
                },
                refused);
    }
}
