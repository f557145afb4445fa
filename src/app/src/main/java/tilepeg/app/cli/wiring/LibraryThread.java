package tilepeg.app.cli.wiring;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The one thread on which a window's saving, console lines and queries run, in the order in which they were asked for. */
public final class LibraryThread implements Executor, AutoCloseable {
    /** What a closed window still asks for is dropped. */
    private final ExecutorService thread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            work -> new Thread(work, "library"),
            new ThreadPoolExecutor.DiscardPolicy());

    @Override
    public void execute(Runnable work) {
        thread.execute(work);
    }

    /** Waits for what has been asked for so far, and drops what comes later. */
    @Override
    public void close() {
        CompletableFuture.runAsync(thread::shutdownNow, thread).join();
    }
}
