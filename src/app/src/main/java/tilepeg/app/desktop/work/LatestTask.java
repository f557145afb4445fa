package tilepeg.app.desktop.work;

import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tilepeg.engine.game.Phrase;

/** Runs slow work off the UI thread, one piece at a time: starting a new piece cancels the one before. */
public final class LatestTask {
    private final Threads threads;
    private @Nullable Future<?> running;
    private long latest;

    public LatestTask(Threads threads) {
        this.threads = threads;
    }

    public <T> void run(Supplier<T> work, Consumer<T> done) {
        runAfter(0, work, done, Outcome::unexpected);
    }

    public <T> void run(Supplier<T> work, Consumer<T> done, Consumer<Phrase> refused) {
        runAfter(0, work, done, refused);
    }

    /** Runs something on the UI thread after a pause, unless it is cancelled first. */
    public void pause(long millis, Runnable then) {
        runAfter(millis, () -> then, Runnable::run, Outcome::unexpected);
    }

    /** Interrupts the work, and drops its result. */
    public void cancel() {
        latest++;
        if (running != null) {
            running.cancel(true);
            running = null;
        }
    }

    /** Both consumers are called on the UI thread, and neither is called once the work has been cancelled. */
    private <T> void runAfter(long millis, Supplier<T> work, Consumer<T> done, Consumer<Phrase> refused) {
        cancel();
        long number = latest;
        FutureTask<Boolean> task = new FutureTask<>(
                () -> {
                    Runnable outcome = Outcome.of(work, done, refused);
                    threads.ui().execute(() -> {
                        if (number == latest) {
                            outcome.run();
                        }
                    });
                },
                true);
        running = task;
        threads.background().apply(millis).execute(task);
    }
}
