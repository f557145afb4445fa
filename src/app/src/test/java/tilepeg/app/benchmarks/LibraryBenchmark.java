package tilepeg.app.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.learn.Attempt;
import tilepeg.app.learn.Round;
import tilepeg.app.learn.Task;
import tilepeg.app.library.SavedSessions;
import tilepeg.app.library.Sessions;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/**
 * How libraries of 10,000 and 100,000 games with as many rated attempts, and a game of 50,000 moves, slow the screens. Each run is a new JVM on the
 * linked image, which must have been built. Needs a display.
 */
public final class LibraryBenchmark {
    private static final List<String> STEPS = List.of("home", "library", "statistics", "train", "resume");
    private static final int ROUNDS = 5;

    private LibraryBenchmark() {}

    public static void main(String[] args) throws Exception {
        if (args.length > 0) {
            timeScreens(Path.of(args[0]));
            return;
        }
        Map<Integer, Path> folders = new TreeMap<>();
        for (int games : List.of(0, 10_000, 100_000)) {
            folders.put(games, fill(Files.createTempDirectory("tilepeg"), games));
        }
        Map<String, List<Double>> millis = new TreeMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Map.Entry<Integer, Path> library : folders.entrySet()) {
                Iterator<String> times = Screens.onTheImage(
                                LibraryBenchmark.class, library.getValue().toString())
                        .iterator();
                STEPS.forEach(step -> millis.computeIfAbsent(step + ", " + library.getKey(), key -> new ArrayList<>())
                        .add(Double.valueOf(times.next())));
            }
        }
        millis.forEach((step, times) -> System.out.printf("%-20s %5.0f ms%n", step, Median.of(times)));
        for (Path folder : folders.values()) {
            remove(folder);
        }
    }

    static void remove(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    static Path fill(Path folder, int games) {
        SavedSessions sessions = Sessions.in(folder, Runnable::run, line -> {});
        for (int seed = 0; seed < games / 2; seed++) {
            sessions.of(Twenty48Definition.GAME).session().send(new Command.Begin<>(tiles(seed, 4, 1000)));
            Game<Mastermind, Code> pegs = Game.begin(Mastermind.start(seed, Rules.CLASSIC), new Purpose.Play());
            sessions.of(MastermindDefinition.GAME)
                    .session()
                    .send(new Command.Begin<>(
                            pegs.with(pegs.history().play(pegs.position().secret()))));
        }
        sessions.of(Twenty48Definition.GAME).session().send(new Command.Begin<>(tiles(1, 8, games == 0 ? 0 : 50_000)));
        for (int attempt = 0; attempt < games; attempt++) {
            Round round = Round.of(Round.Source.PUZZLES, List.of(Task.puzzle(Task.Kind.PUZZLE, 1000, "", attempt)));
            sessions.library()
                    .attempts(Twenty48Definition.GAME)
                    .finish(round, Attempt.Result.values()[attempt % 2], OptionalInt.of(1000));
        }
        sessions.library().close();
        return folder;
    }

    private static Game<Twenty48, Direction> tiles(long seed, int size, int moves) {
        Game<Twenty48, Direction> game = Game.begin(Twenty48.start(seed, size), new Purpose.Play());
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
        for (String button : List.of("#library", "#statistics", "#train", "#play-2048")) {
            TimeUnit.SECONDS.sleep(2);
            start = System.nanoTime();
            Screens.untilDrawn(() -> Screens.click(button));
            System.out.println((System.nanoTime() - start) / 1e6);
            Screens.untilDrawn(() -> Screens.click("#back"));
        }
        System.exit(0);
    }
}
