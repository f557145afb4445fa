package tilepeg.app.desktop.shell;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;
import tilepeg.app.storage.LibraryException;
import tilepeg.engine.game.BadInputException;

/** Runs slow work off the JavaFX thread, one piece at a time: starting a new piece cancels the one before. */
public final class Background {
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "background");
        thread.setDaemon(true);
        return thread;
    });

    private @Nullable Task<?> running;

    public <T> void run(Supplier<T> work, Consumer<T> done) {
        run(work, done, refusal -> {
            throw refusal;
        });
    }

    /** Both consumers are called on the JavaFX thread, and neither is called once the work has been cancelled. */
    public <T> void run(Supplier<T> work, Consumer<T> done, Consumer<RuntimeException> refused) {
        cancel();
        Task<T> task = new Task<>() {
            @Override
            protected T call() {
                return work.get();
            }

            @Override
            protected void succeeded() {
                if (running == this) {
                    done.accept(getValue());
                }
            }

            @Override
            protected void failed() {
                Throwable failure = getException();
                if (!(failure instanceof BadInputException || failure instanceof LibraryException)) {
                    throw new IllegalStateException("work in the background failed", failure);
                }
                if (running == this) {
                    refused.accept((RuntimeException) failure);
                }
            }
        };
        running = task;
        THREADS.execute(task);
    }

    /** Interrupts the work, and drops its result. */
    public void cancel() {
        if (running != null) {
            running.cancel(true);
            running = null;
        }
    }
}
