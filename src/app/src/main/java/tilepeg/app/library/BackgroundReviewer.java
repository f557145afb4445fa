package tilepeg.app.library;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.Drill;
import tilepeg.app.review.ReviewReport;
import tilepeg.app.review.SkillRecord;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/**
 * Reviews the finished games of one kind that still need it, and stores what comes of them. Its methods may be
 * interrupted, which the library must never be, and so it asks that on the library's own thread.
 */
public record BackgroundReviewer<P extends Position<P, M>, M>(
        Library library, Executor libraryThread, Coach<P, M, ?> coach) {
    /** The newest first. */
    public List<DrillBook.Unreviewed> toDo() {
        return ask(() -> library.drills(coach.definition()).unreviewed(coach.version()));
    }

    /** Reviews all the games that need it. */
    public void catchUp(DoubleConsumer progress) {
        List<DrillBook.Unreviewed> games = toDo();
        for (int index = 0; index < games.size(); index++) {
            int done = index;
            review(games.get(index), share -> progress.accept((done + share) / games.size()));
        }
    }

    /** Slow. A game that cannot be opened is stored as having no moment, and so is not tried again. */
    public void review(DrillBook.Unreviewed stored, DoubleConsumer progress) {
        History<P, M> game;
        try {
            game = gameOf(stored.id());
        } catch (BadInputException broken) {
            store(stored, OptionalDouble.empty(), Optional.empty(), List.of());
            return;
        }
        ReviewReport<M> report = coach.review(game, progress);
        store(
                stored,
                OptionalDouble.of(report.review().accuracy()),
                report.skillRecord(),
                coach.drillsOf(
                        game,
                        Stream.concat(report.slips().stream(), report.missedChances().stream())
                                .toList()));
    }

    /** Replays a stored game on the thread that asks. */
    public History<P, M> gameOf(long id) {
        return ask(() -> library.catalogue().read(coach.definition(), id)).get().history();
    }

    private void store(
            DrillBook.Unreviewed game, OptionalDouble accuracy, Optional<SkillRecord> findings, List<Drill> drills) {
        ask(() -> library.drills(coach.definition()).store(game, coach.version(), accuracy, findings, drills));
    }

    private <T> T ask(Supplier<T> query) {
        return WorkerPool.await(CompletableFuture.supplyAsync(query, libraryThread));
    }
}
