package tilepeg.app.cli;

import picocli.CommandLine.Option;
import tilepeg.coach.review.Crew;

/** The flag that says how many threads a long run uses. */
final class ThreadsFlag {
    @Option(names = "--threads", paramLabel = "N", description = "Threads to use (default: one for each core).")
    private int count = Math.min(Crew.MOST_THREADS, Runtime.getRuntime().availableProcessors());

    int count() {
        return count;
    }
}
