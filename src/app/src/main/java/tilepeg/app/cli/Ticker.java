package tilepeg.app.cli;

import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;

/** Tells on standard error how a long run is going. A short run prints nothing. */
final class Ticker implements DoubleConsumer, AutoCloseable {
    private static final long MILLIS_BETWEEN_LINES = 3000;

    private final Timer timer = new Timer("progress", true);
    private volatile double share;

    Ticker(Environment environment, String work) {
        long start = System.nanoTime();
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        environment.complain(work + ": " + (int) (100 * share) + "% after "
                                + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start) + " s");
                    }
                },
                MILLIS_BETWEEN_LINES,
                MILLIS_BETWEEN_LINES);
    }

    @Override
    public void accept(double done) {
        share = Math.max(share, done);
    }

    @Override
    public void close() {
        timer.cancel();
    }
}
