package tilepeg.app.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.library.MovingClock;
import tilepeg.app.library.SavedSessions;
import tilepeg.app.library.Sessions;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Session;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** What backups cost with 10,000 games: the slowest save while one is made, and the time that closing takes. */
public final class BackupBenchmark {
    private static final int ROUNDS = 5;

    private BackupBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path folder = LibraryBenchmark.fill(Files.createTempDirectory("tilepeg"), 10_000);
        Map<String, List<Double>> millis = new TreeMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            MovingClock clock = new MovingClock();
            SavedSessions sessions = Sessions.in(folder, Runnable::run, line -> {}, clock);
            Session<Twenty48, Direction> session =
                    sessions.of(Twenty48Definition.GAME).session();
            session.send(new Command.Begin<>(Game.begin(Twenty48.start(round, 8), new Purpose.Play())));
            note(millis, "slowest key", slowestKey(session));
            clock.pass(Duration.ofHours(1));
            note(millis, "slowest key during a backup", slowestKey(session));
            note(millis, "closing", millis(sessions.library()::close));
        }
        System.out.printf("%d MB%n", Files.size(folder.resolve("library.db")) / 1_000_000);
        millis.forEach((what, times) -> System.out.printf("%-30s %6.1f ms%n", what, Median.of(times)));
        LibraryBenchmark.remove(folder);
    }

    /** Of two seconds of keys, at fifty a second. */
    private static double slowestKey(Session<Twenty48, Direction> session) {
        double slowest = 0;
        for (int key = 0; key < 100; key++) {
            Direction move = Direction.values()[key % 4];
            slowest = Math.max(slowest, millis(() -> session.send(new Command.Play<>(move))));
            LockSupport.parkNanos(20_000_000);
        }
        return slowest;
    }

    private static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    private static void note(Map<String, List<Double>> all, String what, double millis) {
        all.computeIfAbsent(what, key -> new ArrayList<>()).add(millis);
    }
}
