package tilepeg.app.desktop;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.fxml.FXMLLoader;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.theme.Fonts;
import tilepeg.app.session.input.Key;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Words;
import tilepeg.app.threads.Daemons;
import tilepeg.engine.game.ForeseenException;
import tilepeg.engine.game.Phrase;

/**
 * Starts JavaFX on a thread of its own, which can begin before the flags have been read. Another then loads the
 * fonts, while the window is built on another core.
 */
public final class Toolkit {
    private static final String NO_VIEW = "<?import java.util.HashMap?><HashMap key='%app.title'/>";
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
        if (!OBSTACLE.isDone()) {
            warmUp();
        }
        OBSTACLE.join().ifPresent(obstacle -> {
            throw new ForeseenException(obstacle, null);
        });
    }

    private static void run() {
        skipMissingGraphicsCard();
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
        OBSTACLE.complete(Optional.empty());
        Fonts.load();
    }

    /** Uses the wait for JavaFX. It must touch no node. */
    private static void warmUp() {
        try {
            FXMLLoader loader = new FXMLLoader();
            loader.setResources(Words.bundle());
            loader.load(new ByteArrayInputStream(NO_VIEW.getBytes(StandardCharsets.UTF_8)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        // A record's equals and hashCode are put together when they are first called.
        new HashSet<>(List.of(
                        Words.number(0),
                        Feather.MENU,
                        Key.ENTER,
                        new Key(Key.ENTER.name()),
                        Message.NONE,
                        new Message(Message.Tone.QUIET, "", ""),
                        Messages.verbatim(0),
                        Messages.verbatim(0)))
                .clear();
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
}
