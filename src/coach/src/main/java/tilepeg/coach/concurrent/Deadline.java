package tilepeg.coach.concurrent;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Stops a search when its time is up, or when its thread is interrupted. */
public final class Deadline {
    public static final Deadline NEVER = new Deadline(false, 0);

    private final boolean limited;
    private final long end;

    private Deadline(boolean limited, long end) {
        this.limited = limited;
        this.end = end;
    }

    public static Deadline inMillis(long millis) {
        return new Deadline(true, System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis));
    }

    /** For work with no time limit, which an interrupt of its thread cancels. */
    public static void throwIfCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** The result of a search that calls {@link #check}, or nothing if its time ran out. */
    public static <T> Optional<T> within(Supplier<T> search) {
        try {
            return Optional.of(search.get());
        } catch (Expired late) {
            return Optional.empty();
        }
    }

    /**
     * Unwinds the search if it must stop.
     *
     * @throws CancellationException if the thread has been interrupted
     */
    public void check() {
        throwIfCancelled();
        if (limited && System.nanoTime() - end >= 0) {
            throw new Expired();
        }
    }

    private static final class Expired extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Expired() {
            super(null, null, false, false);
        }
    }
}
