package tilepeg.app.desktop;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Application;
import javafx.application.Platform;
import tilepeg.app.desktop.theme.Fonts;
import tilepeg.app.threads.Daemons;
import tilepeg.app.threads.Sweeper;
import tilepeg.engine.game.ForeseenException;
import tilepeg.engine.game.Phrase;

/**
 * Starts JavaFX on a thread of its own, which can begin before the flags have been read. Another then loads the
 * fonts, while the window is built on another core.
 */
public final class Toolkit {
    private static final CompletableFuture<Optional<Phrase>> OBSTACLE = new CompletableFuture<>();
    private static final AtomicBoolean ASKED = new AtomicBoolean();

    private Toolkit() {}

    /** Returns at once. Only the first call does anything. */
    public static void start() {
        if (!ASKED.getAndSet(true)) {
            Daemons.start("JavaFX starter", Toolkit::run);
        }
    }

    /**
     * Waits until there is a UI thread.
     *
     * @throws ForeseenException if there is no display, or no GTK
     */
    public static void await() {
        start();

        OBSTACLE.join().ifPresent(obstacle -> {
            throw new ForeseenException(obstacle, null);
        });
    }

    private static void run() {
        Platform.setImplicitExit(false);
        try {
            Application.launch(Tilepeg.class);
        } catch (UnsupportedOperationException refusal) {
            // JavaFX tells the two causes apart only in its words.
            OBSTACLE.complete(Optional.of(Phrase.of(
                    String.valueOf(refusal.getMessage()).contains("GTK") ? "window.no-gtk" : "window.no-display")));
        } catch (RuntimeException | Error failure) {
            OBSTACLE.completeExceptionally(failure);
        }
    }

    /** Called on JavaFX's launcher thread, once there is a UI thread. */
    static void started() {
        Fonts.loadIcons();
        OBSTACLE.complete(Optional.empty());
        Fonts.load();
        Sweeper.start();
    }
}
