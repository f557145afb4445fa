package tilepeg.app.cli.coach;

import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import tilepeg.app.cli.wiring.Environment;
import tilepeg.engine.game.Phrase;

/** Tells on standard error how a long run is going. A short run prints nothing. */
public final class Ticker implements DoubleConsumer, AutoCloseable {
    private static final long MILLIS_BETWEEN_LINES = 3000;

    private final Timer timer = new Timer("progress", true);
    private volatile double share;

    /** The message is given the percentage that is done, and the seconds that have passed. */
    public Ticker(Environment environment, String messageKey) {
        long start = System.nanoTime();
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        environment.complain(Phrase.of(
                                messageKey,
                                (int) (100 * share),
                                TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start)));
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
