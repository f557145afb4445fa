package tilepeg.app.threads;

import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * Has old garbage collected whenever the heap has grown by a little. Left alone, the serial collector of newer JDKs would sooner let
 * a window that stays open for hours grow to the heap's limit.
 */
public final class Sweeper {
    private static final long LEAST_GROWTH = 6_000_000;
    private static final double LEAST_SHARE = 0.04;
    private static final long PERIOD_MILLIS = 1000;

    /** At first, more than a start needs. */
    private long swept = 48_000_000;

    private Sweeper() {}

    /** For the rest of the process. */
    public static void start() {
        Executors.newSingleThreadScheduledExecutor(Daemons.named("sweeper"))
                .scheduleWithFixedDelay(
                        new Sweeper()::sweepIfGrown, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void sweepIfGrown() {
        if (Runtime.getRuntime().totalMemory() - swept > Math.max(LEAST_GROWTH, LEAST_SHARE * swept)) {
            System.gc();
            swept = Runtime.getRuntime().totalMemory();
        }
    }
}
