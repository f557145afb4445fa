package tilepeg.app.desktop;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.home.HomeScreen;
import tilepeg.app.desktop.library.FilePicker;
import tilepeg.app.desktop.library.LibraryScreen;
import tilepeg.app.desktop.mastermind.MastermindGame;
import tilepeg.app.desktop.settings.SettingsScreen;
import tilepeg.app.desktop.shell.DesktopGame;
import tilepeg.app.desktop.shell.Lazy;
import tilepeg.app.desktop.shell.Shell;
import tilepeg.app.desktop.statistics.StatisticsScreen;
import tilepeg.app.desktop.twenty48.Twenty48Game;
import tilepeg.app.play.Play;
import tilepeg.app.play.Sitting;
import tilepeg.app.storage.Library;
import tilepeg.app.storage.Notice;

/** Starts JavaFX, and puts the screens into a window. */
public final class Desktop {
    private Desktop() {}

    /**
     * Opens the window on a game, or else on the home screen, and returns when the player has quit. The log is given each
     * unforeseen failure, and returns what to tell the player.
     */
    public static void open(Sitting sitting, Optional<Play<?, ?>> first, Function<Throwable, String> log) {
        skipMissingGraphicsCard();
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        try {
            Platform.startup(() -> {
                try {
                    Stage stage = new Stage();
                    stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.complete(true));
                    Shell shell = show(stage, sitting, first, FilePicker.of(stage));
                    Thread.setDefaultUncaughtExceptionHandler(reportingTo(shell, log));
                } catch (RuntimeException | Error failure) {
                    closed.completeExceptionally(failure);
                }
            });
        } catch (UnsupportedOperationException noDisplay) {
            throw new UncheckedIOException(
                    "there is no display to open a window on: try 'tilepeg 2048 --text' or 'tilepeg mastermind --text'",
                    new IOException(noDisplay));
        }
        closed.join();
    }

    /** On Linux with no graphics device, JavaFX loads all of a software OpenGL only to turn it down. */
    private static void skipMissingGraphicsCard() {
        boolean linux = System.getProperty("os.name", "").equals("Linux");
        if (linux
                && System.getProperty("prism.order") == null
                && Stream.of("/dev/dri", "/dev/nvidiactl", "/dev/dxg").noneMatch(device -> new File(device).exists())) {
            System.setProperty("prism.order", "sw");
        }
    }

    /** The games are saved as they are played, so after a failure the window can stay open. */
    static Thread.UncaughtExceptionHandler reportingTo(Shell shell, Function<Throwable, String> log) {
        return (thread, failure) -> {
            Notice notice = new Notice(Notice.Kind.NEWS, log.apply(failure));
            Platform.runLater(() -> shell.notices().show(notice));
        };
    }

    static Shell show(Stage stage, Sitting sitting, Optional<Play<?, ?>> first, FilePicker files) {
        Library library = sitting.library();
        Shell shell = new Shell(stage, library.settings());
        List<DesktopGame<?, ?>> games =
                List.of(new Twenty48Game(shell, sitting.twenty48()), new MastermindGame(shell, sitting.mastermind()));
        shell.setHome(new Lazy<>(() -> new HomeScreen(shell, games)));
        shell.addPlace("Library", Feather.BOOK_OPEN, "Ctrl+L", () -> new LibraryScreen(shell, library, games, files));
        shell.addPlace("Statistics", Feather.BAR_CHART_2, "Ctrl+T", () -> new StatisticsScreen(library, games));
        shell.addPlace("Settings", Feather.SETTINGS, "Ctrl+,", () -> new SettingsScreen(shell.preferences(), games));
        games.stream()
                .filter(game -> game.play() == first.orElse(null))
                .findFirst()
                .ifPresentOrElse(DesktopGame::enter, shell::goHome);
        stage.show();
        library.onNotice(notice -> Platform.runLater(() -> shell.notices().show(notice)));
        return shell;
    }
}
