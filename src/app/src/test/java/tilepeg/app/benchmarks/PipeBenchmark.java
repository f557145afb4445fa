package tilepeg.app.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tilepeg.app.cli.Run;

/** Whether a key costs the same late in a game as early: 10,000 and 100,000 keys on an 8×8 board, saving included. */
public final class PipeBenchmark {
    private PipeBenchmark() {}

    public static void main(String[] args) throws IOException {
        // The first run only warms the JVM up, or the short runs would pay for that and flatter the ratio.
        seconds(50_000);
        List<Double> few = new ArrayList<>();
        List<Double> many = new ArrayList<>();
        for (int round = 0; round < 5; round++) {
            few.add(seconds(10_000));
            many.add(seconds(100_000));
        }
        System.out.printf(
                "10,000 keys %.2f s, 100,000 keys %.2f s: %.1f times%n",
                Median.of(few), Median.of(many), Median.of(many) / Median.of(few));
    }

    private static double seconds(int keys) throws IOException {
        Path data = Files.createTempDirectory("tilepeg");
        long start = System.nanoTime();
        Run run = Run.fed("asdw".repeat(keys / 4), data, "2048", "--text", "--seed", "1", "--size", "8");
        double seconds = (System.nanoTime() - start) / 1e9;
        if (run.status() != 0 || run.out().contains("game over")) {
            throw new IllegalStateException("the game did not last: " + run.err());
        }
        return seconds;
    }
}
