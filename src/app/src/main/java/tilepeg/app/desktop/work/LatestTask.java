package tilepeg.app.desktop.work;

import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Function;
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

    /** The work may hand over results before its last, and each is treated as that one is. */
    public <T> void runInSteps(Function<Consumer<T>, T> work, Consumer<T> done, Consumer<Phrase> refused) {
        cancel();
        long number = latest;
        start(0, () -> work.apply(early -> deliver(number, () -> done.accept(early))), done, refused);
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
        start(millis, work, done, refused);
    }

    private <T> void start(long millis, Supplier<T> work, Consumer<T> done, Consumer<Phrase> refused) {
        long number = latest;
        FutureTask<Boolean> task = new FutureTask<>(() -> deliver(number, Outcome.of(work, done, refused)), true);
        running = task;
        threads.background().apply(millis).execute(task);
    }

    private void deliver(long number, Runnable outcome) {
        threads.ui().execute(() -> {
            if (number == latest) {
                outcome.run();
            }
        });
    }
}
