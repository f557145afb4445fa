package tilepeg.coach.twenty48;

import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import tilepeg.coach.concurrent.WorkerPool;

/** A network that is loaded when it is first needed, on a thread of its own, so that cancelling a hint does not throw it away. */
public final class LazyNetwork<T> implements Supplier<T> {
    private final FutureTask<T> loading;
    private final AtomicBoolean started = new AtomicBoolean();

    public LazyNetwork(Supplier<T> loader) {
        loading = new FutureTask<>(loader::get);
    }

    @Override
    public T get() {
        start();
        return WorkerPool.await(loading);
    }

    /** Begins to load, and does not wait. */
    void start() {
        if (!started.getAndSet(true)) {
            Thread loader = new Thread(loading, "weights");
            loader.setDaemon(true);
            loader.start();
        }
    }
}
