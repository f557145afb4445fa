package tilepeg.app.cli.coach;

import picocli.CommandLine.Option;
import tilepeg.coach.concurrent.WorkerPool;

/** The flag that says how many threads a long run uses. */
public final class ThreadsFlag {
    @Option(names = "--threads", paramLabel = "N", descriptionKey = "help.threads")
    private int count = Math.min(WorkerPool.MOST_THREADS, Runtime.getRuntime().availableProcessors());

    public int count() {
        return count;
    }
}
