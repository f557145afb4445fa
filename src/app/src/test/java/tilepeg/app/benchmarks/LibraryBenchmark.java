package tilepeg.app.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.library.SavedSessions;
import tilepeg.app.library.Sessions;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Mode;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** How a library of 10,000 games and a game of 50,000 moves slow the screens. Each run is a new JVM. Needs a display. */
public final class LibraryBenchmark {
    private static final List<String> STEPS = List.of("home", "library", "statistics", "resume");

    private LibraryBenchmark() {}

    public static void main(String[] args) throws Exception {
        if (args.length > 0) {
            timeScreens(Path.of(args[0]));
            return;
        }
        Path empty = Files.createTempDirectory("tilepeg");
        Path full = fill(Files.createTempDirectory("tilepeg"));
        Map<String, List<Double>> millis = new LinkedHashMap<>();
        for (int round = 0; round < 5; round++) {
            for (Path folder : List.of(empty, full)) {
                Process run = new ProcessBuilder(
                                ProcessHandle.current().info().command().orElseThrow(),
                                "-XX:+UseSerialGC",
                                "-cp",
                                System.getProperty("java.class.path"),
                                LibraryBenchmark.class.getName(),
                                folder.toString())
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start();
                Iterator<String> times = run.inputReader().lines().toList().iterator();
                STEPS.forEach(step -> millis.computeIfAbsent(
                                step + (folder == full ? ", full" : ", empty"), key -> new ArrayList<>())
                        .add(Double.valueOf(times.next())));
            }
        }
        millis.forEach((step, times) -> System.out.printf("%-18s %5.0f ms%n", step, Median.of(times)));
    }

    private static Path fill(Path folder) {
        SavedSessions sessions = Sessions.in(folder, Runnable::run, line -> {});
        for (int seed = 0; seed < 5_000; seed++) {
            sessions.of(Twenty48Definition.GAME).session().send(new Command.Begin<>(tiles(seed, 4, 1000)));
            Game<Mastermind, Code> pegs = Game.begin(Mastermind.start(seed, Rules.CLASSIC), Mode.PLAYED);
            sessions.of(MastermindDefinition.GAME)
                    .session()
                    .send(new Command.Begin<>(
                            pegs.with(pegs.history().play(pegs.position().secret()))));
        }
        sessions.of(Twenty48Definition.GAME).session().send(new Command.Begin<>(tiles(1, 8, 50_000)));
        sessions.library().close();
        return folder;
    }

    private static Game<Twenty48, Direction> tiles(long seed, int size, int moves) {
        Game<Twenty48, Direction> game = Game.begin(Twenty48.start(seed, size), Mode.PLAYED);
        for (int key = 0; game.history().cursor() < moves && !game.position().isOver(); key++) {
            Direction move = List.of(Direction.LEFT, Direction.DOWN, Direction.RIGHT, Direction.UP)
                    .get(key % 4);
            game = game.position().board().canSlide(move)
                    ? game.with(game.history().play(move))
                    : game;
        }
        return game;
    }

    private static void timeScreens(Path folder) throws InterruptedException {
        long start = System.nanoTime();
        Screens.open(folder, Optional.empty());
        System.out.println((System.nanoTime() - start) / 1e6);
        for (String button : List.of("#library", "#statistics", "#play-2048")) {
            TimeUnit.SECONDS.sleep(1);
            start = System.nanoTime();
            Screens.untilDrawn(() -> Screens.click(button));
            System.out.println((System.nanoTime() - start) / 1e6);
            Screens.untilDrawn(() -> Screens.click("#back"));
        }
        System.exit(0);
    }
}
