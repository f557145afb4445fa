package tilepeg.app.cli.wiring;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import tilepeg.app.threads.Daemons;

/** Hands lines to an output on a thread of its own, so that a reader who stops reading stops nothing else. */
final class LineQueue implements Consumer<String> {
    /** A reader who is further behind than this loses the lines that follow, until it has caught up. */
    static final int MOST_LINES = 50_000;

    /** At the end, the reader has this long for each line. */
    private static final long PATIENCE_MILLIS = 1000;

    private final BlockingQueue<Runnable> waiting = new LinkedBlockingQueue<>(MOST_LINES);

    private final AtomicLong unwritten = new AtomicLong();
    private final Consumer<String> out;
    private final ThreadPoolExecutor writer = new ThreadPoolExecutor(
            1, 1, 0, TimeUnit.SECONDS, waiting, Daemons.named("output"), new ThreadPoolExecutor.DiscardPolicy());

    LineQueue(Consumer<String> out) {
        this.out = out;
    }

    @Override
    public void accept(String line) {
        unwritten.incrementAndGet();
        writer.execute(() -> {
            out.accept(line);
            unwritten.decrementAndGet();
        });
    }

    /** Waits for as long as the reader goes on reading, and says how many lines it never got. */
    long finish() {
        writer.shutdown();
        try {
            long before = Long.MAX_VALUE;
            while (unwritten.get() < before) {
                before = unwritten.get();
                writer.awaitTermination(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        return unwritten.get();
    }
}
