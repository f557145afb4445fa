package tilepeg.app.cli.coach;

import picocli.CommandLine.Option;
import tilepeg.coach.concurrent.WorkerPool;

/** The flag that says how many threads a long run uses. */
public final class ThreadsFlag {
    @Option(names = "--threads", paramLabel = "N", descriptionKey = "help.threads")
    private int count = WorkerPool.cores();

    public int count() {
        return count;
    }
}
