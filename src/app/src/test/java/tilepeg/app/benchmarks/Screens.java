package tilepeg.app.benchmarks;

import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.stage.Window;
import tilepeg.app.desktop.Desktop;
import tilepeg.app.play.Key;
import tilepeg.app.play.Play;
import tilepeg.app.play.Sitting;
import tilepeg.app.play.twenty48.Twenty48Play;
import tilepeg.engine.twenty48.Direction;

/** Drives the window from a benchmark. */
final class Screens {
    private Screens() {}

    /** Returns when the window has laid out its first frame. */
    static void open(Sitting sitting, Optional<Play<?, ?>> first) throws InterruptedException {
        CountDownLatch started = new CountDownLatch(1);
        Window.getWindows().addListener((InvalidationListener) windows -> started.countDown());
        sitting.library().openInBackground();
        new Thread(() -> Desktop.open(sitting, first, failure -> {
                    System.err.println(failure);
                    System.exit(1);
                    return "";
                }))
                .start();
        started.await();
        untilDrawn(() -> {});
    }

    static Scene scene() {
        return Window.getWindows().get(0).getScene();
    }

    static void click(String button) {
        ((Button) scene().lookup(button)).fire();
    }

    static void move(Twenty48Play play) {
        play.move(
                Key.DRAG,
                Stream.of(Direction.LEFT, Direction.DOWN, Direction.RIGHT, Direction.UP)
                        .filter(play.position().board()::canSlide)
                        .findFirst()
                        .orElseThrow());
    }

    /** Runs an action on the JavaFX thread, and returns when the next frame has been laid out. */
    static void untilDrawn(Runnable action) throws InterruptedException {
        CountDownLatch laidOut = new CountDownLatch(1);
        Runnable listener = laidOut::countDown;
        Platform.runLater(() -> {
            action.run();
            scene().addPostLayoutPulseListener(listener);
            Platform.requestNextPulse();
        });
        laidOut.await();
        Platform.runLater(() -> scene().removePostLayoutPulseListener(listener));
    }
}
