package tilepeg.coach.twenty48;

import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.twenty48.network.Network;

/** A network that is loaded when it is first needed, on a thread of its own, so that cancelling a hint does not throw it away. */
public final class LazyNetwork implements Supplier<Network> {
    private final FutureTask<Network> loading;
    private final AtomicBoolean started = new AtomicBoolean();

    public LazyNetwork(Supplier<Network> loader) {
        loading = new FutureTask<>(loader::get);
    }

    @Override
    public Network get() {
        if (!started.getAndSet(true)) {
            Thread loader = new Thread(loading, "weights");
            loader.setDaemon(true);
            loader.start();
        }
        return WorkerPool.await(loading);
    }
}
