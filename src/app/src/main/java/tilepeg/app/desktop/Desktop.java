package tilepeg.app.desktop;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import tilepeg.app.desktop.shell.Shell;
import tilepeg.app.desktop.twenty48.Twenty48Screen;
import tilepeg.app.play.twenty48.Twenty48Play;

/** Starts JavaFX, and puts the screens into a window. */
public final class Desktop {
    private Desktop() {}

    /** Opens the window, and returns when the player has quit. */
    public static void open(Supplier<Twenty48Play> game) {
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        try {
            Platform.startup(() -> {
                try {
                    Stage stage = new Stage();
                    stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.complete(true));
                    show(stage, game.get());
                } catch (RuntimeException failure) {
                    closed.completeExceptionally(failure);
                }
            });
        } catch (UnsupportedOperationException noDisplay) {
            throw new IllegalStateException("there is no display to open a window on", noDisplay);
        }
        closed.join();
    }

    static void show(Stage stage, Twenty48Play game) {
        Shell shell = new Shell(stage);
        shell.show(new Twenty48Screen(shell, game));
        stage.show();
    }
}
