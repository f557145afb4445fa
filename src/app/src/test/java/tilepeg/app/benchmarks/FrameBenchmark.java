package tilepeg.app.benchmarks;

import java.nio.file.Files;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import javafx.application.Platform;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Session;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/**
 * Frames a second at 1280×740, while tiles move and during celebrations, and the processor time of an idle window. It
 * runs on the linked image, which must have been built. Needs a display.
 */
public final class FrameBenchmark {
    private static final int KEY_MILLIS = 150;
    private static final int SECONDS = 15;

    /** As many as a shower of confetti lasts. */
    private static final int MOVES_A_CELEBRATION = 9;

    private static final String BEFORE_A_WIN = "2 4 . ./4 8 16 ./16 32 64 128/1024 1024 512 256";

    private FrameBenchmark() {}

    public static void main(String[] args) throws Exception {
        if (args.length == 0) {
            Screens.onTheImage(FrameBenchmark.class, "measure").forEach(System.out::println);
            return;
        }
        Session<Twenty48, Direction> session = Screens.open(
                        Files.createTempDirectory("tilepeg"), Optional.of(Twenty48Definition.GAME))
                .of(Twenty48Definition.GAME)
                .session();
        pause(1);
        Screens.untilDrawn(() -> {
            Screens.scene().getWindow().setWidth(1280);
            Screens.scene().getWindow().setHeight(740);
        });
        AtomicInteger frames = new AtomicInteger();
        // A listener, unlike an AnimationTimer, counts only the frames that the game itself asked for.
        Platform.runLater(() -> Screens.scene().addPostLayoutPulseListener(frames::incrementAndGet));
        measure("moving", frames, move -> Screens.move(session));
        measure("celebrating", frames, move -> {
            if (move % MOVES_A_CELEBRATION == 0) {
                session.send(new Command.Begin<>(
                        Game.begin(Twenty48.start(move, Board.parse(BEFORE_A_WIN)), new Purpose.Practice())));
            }
            Screens.move(session);
        });
        pause(5);
        Duration before = processorTime();
        pause(SECONDS);
        System.out.printf(
                "%.2f%% of a core when idle%n", processorTime().minus(before).toMillis() / (10.0 * SECONDS));
        System.exit(0);
    }

    private static void measure(String name, AtomicInteger frames, IntConsumer key) throws InterruptedException {
        AtomicInteger keys = new AtomicInteger();
        ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
        frames.set(0);
        clock.scheduleAtFixedRate(
                () -> Platform.runLater(() -> key.accept(keys.getAndIncrement())),
                0,
                KEY_MILLIS,
                TimeUnit.MILLISECONDS);
        pause(SECONDS);
        clock.shutdownNow();
        System.out.printf(
                "%.1f frames a second, %s, at %.0fx%.0f%n",
                frames.get() / (double) SECONDS,
                name,
                Screens.scene().getWidth(),
                Screens.scene().getHeight());
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private static void pause(int seconds) throws InterruptedException {
        TimeUnit.SECONDS.sleep(seconds);
    }
}
