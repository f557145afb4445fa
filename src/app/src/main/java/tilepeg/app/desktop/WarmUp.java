package tilepeg.app.desktop;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import javafx.fxml.FXMLLoader;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.session.input.Key;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Words;

/** Loads what the first screen needs beside JavaFX, on another core, while JavaFX starts. It must touch no node. */
final class WarmUp {
    private static final String NO_VIEW = "<?import java.util.HashMap?><HashMap key='%app.title'/>";

    private WarmUp() {}

    static void start() {
        Thread thread = new Thread(WarmUp::run, "warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    private static void run() {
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
}
