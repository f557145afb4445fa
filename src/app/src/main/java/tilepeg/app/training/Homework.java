package tilepeg.app.training;

import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import tilepeg.app.library.DrillBook;
import tilepeg.app.library.Library;
import tilepeg.app.session.Game;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Reviewer;
import tilepeg.app.session.review.ReviewReport;
import tilepeg.app.session.training.Drill;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;

/**
 * Reviews the finished games of one kind that still need it, and stores what comes of them. Its methods may be
 * interrupted, which the library must never be, and so it asks that on the library's own thread.
 */
public record Homework<P extends Position<P, M>, M>(
        Library library, Executor libraryThread, GameDefinition<P, M> definition, Reviewer<P, M> reviewer) {
    /** The newest first. */
    public List<DrillBook.Unreviewed> toDo() {
        return reviewer.trainer()
                .map(trainer -> ask(() -> library.drills(definition).unreviewed(trainer.version())))
                .orElse(List.of());
    }

    /** Slow. A game that cannot be opened is stored as having no moment, and so is not tried again. */
    public void review(DrillBook.Unreviewed stored, DoubleConsumer progress) {
        Game<P, M> game;
        try {
            game = ask(() -> library.catalogue().read(definition, stored.id())).get();
        } catch (BadInputException broken) {
            store(stored, OptionalDouble.empty(), List.of());
            return;
        }
        ReviewReport<M> report = reviewer.review(game.history(), progress);
        store(
                stored,
                OptionalDouble.of(report.review().accuracy()),
                reviewer.trainer().orElseThrow().drillsOf(game, report));
    }

    private void store(DrillBook.Unreviewed game, OptionalDouble accuracy, List<Drill> drills) {
        ask(() -> library.drills(definition)
                .store(game, reviewer.trainer().orElseThrow().version(), accuracy, drills));
    }

    private <T> T ask(Supplier<T> query) {
        return WorkerPool.await(CompletableFuture.supplyAsync(query, libraryThread));
    }
}
