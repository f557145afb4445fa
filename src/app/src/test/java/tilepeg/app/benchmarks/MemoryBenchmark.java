package tilepeg.app.benchmarks;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import tilepeg.app.play.Sitting;
import tilepeg.app.play.Sittings;
import tilepeg.app.play.twenty48.Twenty48Play;
import tilepeg.engine.game.History;
import tilepeg.engine.twenty48.Twenty48;

/** Whether the live heap stays level over 100,000 moves and 1,000 changes of screen. Needs a display. */
public final class MemoryBenchmark {
    private static final List<String> BUTTONS = List.of(
            "#back",
            "#library",
            "#watch",
            "#back",
            "#back",
            "#statistics",
            "#back",
            "#play-mastermind",
            "#back",
            "#play-2048");

    private MemoryBenchmark() {}

    public static void main(String[] args) throws Exception {
        Sitting sitting = Sittings.in(Files.createTempDirectory("tilepeg"), line -> {});
        Twenty48Play play = sitting.twenty48();
        Screens.open(sitting, Optional.of(play));
        for (int round = 1; round <= 100; round++) {
            Screens.untilDrawn(() -> move(play, 1000));
            for (String button : BUTTONS) {
                Screens.untilDrawn(() -> Screens.click(button));
            }
            if (round % 20 == 0) {
                System.gc();
                long bytes =
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
                System.out.printf("%d moves, %d changes: %.1f MB%n", 1000 * round, BUTTONS.size() * round, bytes / 1e6);
            }
        }
        System.exit(0);
    }

    private static void move(Twenty48Play play, int moves) {
        for (int made = 0; made < moves; made++) {
            if (play.position().isOver()) {
                // As Try again does: a restart would open an Alert for each game.
                play.practise(History.from(Twenty48.start(made, 4)));
            }
            Screens.move(play);
        }
    }
}
