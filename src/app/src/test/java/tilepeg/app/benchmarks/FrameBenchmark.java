package tilepeg.app.benchmarks;

import java.nio.file.Files;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.application.Platform;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.session.Session;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** Frames a second while tiles move, and the processor time of an idle window. Needs a display. */
public final class FrameBenchmark {
    private static final int KEY_MILLIS = 150;
    private static final int SECONDS = 20;

    private FrameBenchmark() {}

    public static void main(String[] args) throws Exception {
        Session<Twenty48, Direction> session = Screens.open(
                        Files.createTempDirectory("tilepeg"), Optional.of(Twenty48Definition.GAME))
                .of(Twenty48Definition.GAME)
                .session();

        AtomicInteger frames = new AtomicInteger();
        // A listener, unlike an AnimationTimer, counts only the frames that the game itself asked for.
        Platform.runLater(() -> Screens.scene().addPostLayoutPulseListener(frames::incrementAndGet));
        ScheduledExecutorService keys = Executors.newSingleThreadScheduledExecutor();
        keys.scheduleAtFixedRate(
                () -> Platform.runLater(() -> Screens.move(session)), 0, KEY_MILLIS, TimeUnit.MILLISECONDS);
        pause(SECONDS);
        keys.shutdownNow();
        System.out.printf("%.1f frames a second%n", frames.get() / (double) SECONDS);

        pause(5);
        Duration before = processorTime();
        pause(SECONDS);
        System.out.printf(
                "%.2f%% of a core when idle%n", processorTime().minus(before).toMillis() / (10.0 * SECONDS));
        System.exit(0);
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private static void pause(int seconds) throws InterruptedException {
        TimeUnit.SECONDS.sleep(seconds);
    }
}
