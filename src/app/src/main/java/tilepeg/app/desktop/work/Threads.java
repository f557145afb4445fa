package tilepeg.app.desktop.work;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.LongFunction;
import tilepeg.app.threads.Daemons;

/**
 * Where a view model's work runs. Tests put in queues that they empty themselves.
 *
 * @param background gives the place for slow work that is to start after so many milliseconds
 */
public record Threads(Executor ui, LongFunction<Executor> background) {
    /** Real threads for the slow work, which never keep the program from ending. */
    public static Threads behind(Executor ui) {
        Executor pool = Executors.newCachedThreadPool(Daemons.named("background"));
        return new Threads(
                ui,
                millis -> millis == 0 ? pool : CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, pool));
    }
}
