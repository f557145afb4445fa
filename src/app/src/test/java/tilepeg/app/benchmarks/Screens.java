package tilepeg.app.benchmarks;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.stage.Window;
import tilepeg.app.cli.wiring.LibraryThread;
import tilepeg.app.desktop.Desktop;
import tilepeg.app.desktop.window.Opening;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.input.Key;
import tilepeg.app.library.Library;
import tilepeg.app.library.SavedSessions;
import tilepeg.app.session.Command;
import tilepeg.app.session.Seeds;
import tilepeg.app.session.Session;
import tilepeg.app.session.Stopwatch;
import tilepeg.app.session.definition.Console;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Language;
import tilepeg.app.text.Messages;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** Drives the window from a benchmark. */
final class Screens {
    private static final Executor LIBRARY_THREAD = new LibraryThread();
    private static final int FETCHES_IN_A_ROW = 3;

    private Screens() {}

    /** Returns when the window has laid out its first frame. */
    static SavedSessions open(Path folder, Optional<GameDefinition<?, ?>> first) throws InterruptedException {
        CountDownLatch started = new CountDownLatch(1);
        Window.getWindows().addListener((InvalidationListener) windows -> started.countDown());
        // Not through the tests' helper, whose package the image's module would hide.
        Library library = new Library(
                folder,
                Duration.ofMillis(250),
                Clock.systemUTC(),
                List.of(Twenty48Definition.GAME, MastermindDefinition.GAME));
        SavedSessions sessions = new SavedSessions(
                library, LIBRARY_THREAD, Seeds.startingWith(7), new Console(line -> {}, true), Stopwatch::real);
        sessions.library().openInBackground();
        new Thread(() -> Desktop.open(
                        sessions,
                        first.<Opening>map(Opening.Play::new).orElse(new Opening.Home()),
                        () -> Language.ENGLISH,
                        failure -> {
                            System.err.println(failure);
                            System.exit(1);
                            return Messages.verbatim(failure);
                        }))
                .start();
        started.await();
        untilDrawn(() -> {});
        return sessions;
    }

    /** Runs a benchmark's own main method on the linked image's runtime, as players have it, and returns what it prints. */
    static List<String> onTheImage(Class<?> benchmark, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of("../../target/tilepeg/bin/java").toString(), "--add-modules=tilepeg.app", "-Dprism.order=sw"));
        for (ModuleReference module : ModuleFinder.of(Path.of("target/classes"), Path.of("../engine/target/classes"))
                .findAll()) {
            module.descriptor()
                    .packages()
                    .forEach(name ->
                            command.add("--add-exports=" + module.descriptor().name() + "/" + name + "=ALL-UNNAMED"));
        }
        command.addAll(List.of("-cp", "target/test-classes", benchmark.getName()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .inputReader()
                .lines()
                .toList();
    }

    static Scene scene() {
        return Window.getWindows().get(0).getScene();
    }

    static void click(String button) {
        ((Button) scene().lookup(button)).fire();
    }

    static void move(Session<Twenty48, Direction> session) {
        Direction move = Stream.of(Direction.LEFT, Direction.DOWN, Direction.RIGHT, Direction.UP)
                .filter(session.position().board()::canSlide)
                .findFirst()
                .orElse(Direction.LEFT);
        session.send(new Command.Play<>(move), Key.DRAG);
    }

    /** Runs an action on the JavaFX thread, and returns when a frame with all that it fetched has been laid out. */
    static void untilDrawn(Runnable action) throws InterruptedException {
        CountDownLatch laidOut = new CountDownLatch(1);
        Runnable listener = laidOut::countDown;
        CompletableFuture<Void> fetched = CompletableFuture.runAsync(action, Platform::runLater);
        for (int round = 0; round < FETCHES_IN_A_ROW; round++) {
            fetched = fetched.thenRunAsync(() -> {}, LIBRARY_THREAD).thenRunAsync(() -> {}, Platform::runLater);
        }
        fetched.join();
        Platform.runLater(() -> {
            scene().addPostLayoutPulseListener(listener);
            Platform.requestNextPulse();
        });
        laidOut.await();
        Platform.runLater(() -> scene().removePostLayoutPulseListener(listener));
    }
}
