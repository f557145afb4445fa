package tilepeg.app.desktop;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.application.Platform;
import tilepeg.app.desktop.work.Threads;

/** Real threads for a window, which know whether slow work is under way. Pauses do not count. */
final class CountedWork {
    private final AtomicInteger running = new AtomicInteger();

    Threads threads() {
        Threads real = Threads.behind(Platform::runLater);
        return new Threads(
                real.ui(),
                millis -> millis > 0
                        ? real.background().apply(millis)
                        : counted(real.background().apply(0)));
    }

    boolean isIdle() {
        return running.get() == 0;
    }

    private Executor counted(Executor real) {
        return work -> {
            running.incrementAndGet();
            real.execute(() -> {
                work.run();
                // After its outcome, which may start more.
                Platform.runLater(running::decrementAndGet);
            });
        };
    }
}
