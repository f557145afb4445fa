package tilepeg.app.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Session;
import tilepeg.engine.twenty48.Direction;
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
        Session<Twenty48, Direction> session = Screens.open(
                        Files.createTempDirectory("tilepeg"), Optional.of(Twenty48Definition.GAME))
                .of(Twenty48Definition.GAME)
                .session();
        for (int round = 1; round <= 100; round++) {
            Screens.untilDrawn(() -> move(session, 1000));
            for (String button : BUTTONS) {
                Screens.untilDrawn(() -> Screens.click(button));
            }
            if (round % 20 == 0) {
                System.gc();
                // As the collection left it, since other threads allocate at once.
                long bytes = ManagementFactory.getMemoryPoolMXBeans().stream()
                        .filter(pool -> pool.getType() == MemoryType.HEAP)
                        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                        .sum();
                System.out.printf("%d moves, %d changes: %.1f MB%n", 1000 * round, BUTTONS.size() * round, bytes / 1e6);
            }
        }
        System.exit(0);
    }

    private static void move(Session<Twenty48, Direction> session, int moves) {
        for (int made = 0; made < moves; made++) {
            if (session.position().isOver()) {
                // As Try again does: a restart would open an Alert for each game.
                session.send(new Command.Begin<>(Game.begin(Twenty48.start(made, 4), new Purpose.Practice())));
            }
            Screens.move(session);
        }
    }
}
