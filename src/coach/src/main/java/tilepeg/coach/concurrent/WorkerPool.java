package tilepeg.coach.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import tilepeg.engine.game.BadInputException;

/** A fixed number of threads, the caller's among them, that all run one job and then rest. */
public final class WorkerPool implements AutoCloseable {
    private static final int MOST_THREADS = 64;

    private final int size;
    private final ExecutorService others = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "coach");
        thread.setDaemon(true);
        return thread;
    });

    public WorkerPool(int size) {
        if (size < 1 || size > MOST_THREADS) {
            throw new BadInputException("threads.range", MOST_THREADS, size);
        }
        this.size = size;
    }

    /** A thread for each core. Work of the lowest priority gets one alone, since not every system heeds priorities. */
    public static WorkerPool ofAllCores() {
        if (Thread.currentThread().getPriority() == Thread.MIN_PRIORITY) {
            return new WorkerPool(1);
        }
        return new WorkerPool(cores());
    }

    public static int cores() {
        return Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    }

    public int size() {
        return size;
    }

    /** Runs the job once on each thread, with that thread's number, and waits for all of them. */
    public void run(IntConsumer job) {
        List<Future<?>> jobs = new ArrayList<>();
        try {
            for (int worker = 1; worker < size; worker++) {
                int number = worker;
                jobs.add(others.submit(() -> job.accept(number)));
            }
            job.accept(0);
            jobs.forEach(WorkerPool::await);
        } finally {
            jobs.forEach(running -> running.cancel(true));
        }
    }

    /** The result of work on another thread. Its failure is thrown here, and an interrupt cancels the wait. */
    public static <T> T await(Future<T> work) {
        try {
            return work.get();
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException cause
                    ? cause
                    : new IllegalStateException(failure.getCause());
        }
    }

    /** Shares out the tasks numbered from 0 to {@code count - 1}, in that order. */
    public void share(int count, Task task) {
        AtomicInteger next = new AtomicInteger();
        run(worker -> {
            for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                task.run(worker, index);
            }
        });
    }

    @Override
    public void close() {
        others.shutdownNow();
    }

    /** One of many tasks, done by one of the threads. */
    @FunctionalInterface
    public interface Task {
        void run(int worker, int index);
    }
}
