package tilepeg.app.desktop.games;

import java.util.function.Supplier;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.learn.Coach;
import tilepeg.app.library.BackgroundReviewer;
import tilepeg.app.threads.Daemons;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/** Has the coach start on a review that the player is likely to ask for next. It shows nothing, and so is no help to the game. */
public final class ReviewAheadModel<P extends Position<P, M>, M> {
    /** So that an ending is drawn first, and passing over a game in a list starts nothing. */
    private static final long PAUSE_MILLIS = 500;

    private final LibraryAccess library;
    private final Coach<P, M, ?> coach;
    private final LatestTask worker;

    ReviewAheadModel(LibraryAccess library, Coach<P, M, ?> coach) {
        this.library = library;
        this.coach = coach;
        worker = new LatestTask(library.threads());
    }

    /** For the game in play, whenever it changes. */
    void follow(History<P, M> game) {
        if (game.position().isOver()) {
            start(() -> game);
        } else {
            cancel();
        }
    }

    /** For a stored game. */
    public void start(long id) {
        BackgroundReviewer<P, M> stored = new BackgroundReviewer<>(
                library.sessions().library(), library.sessions().libraryThread(), coach);
        start(() -> stored.gameOf(id));
    }

    public void cancel() {
        worker.cancel();
    }

    /** Whatever goes wrong is told if the review is asked for. */
    private void start(Supplier<History<P, M>> game) {
        worker.pause(
                PAUSE_MILLIS,
                () -> worker.run(
                        () -> {
                            Daemons.atLowestPriority(() -> coach.reviewAhead(game.get()));
                            return true;
                        },
                        done -> {},
                        refusal -> {}));
    }
}
