package tilepeg.app.desktop.window;

import java.util.ArrayDeque;
import java.util.Queue;
import javafx.animation.PauseTransition;
import javafx.scene.Parent;
import javafx.scene.layout.Pane;
import tilepeg.app.desktop.controls.Lazy;

/**
 * Builds and styles the rail's screens out of sight, one at a time, while the player reads the home screen. A first
 * opening would spend most of its time on that. It never does so during a game, where it could delay a key.
 */
final class Preloader {
    private static final double PAUSE_MILLIS = 400;

    private final Queue<Lazy<Screen>> waiting = new ArrayDeque<>();
    private final PauseTransition pause = new PauseTransition(javafx.util.Duration.millis(PAUSE_MILLIS));
    private final Pane layers;
    private final Screen.Frame frame;
    private boolean idle;

    Preloader(Pane layers, Screen.Frame frame) {
        this.layers = layers;
        this.frame = frame;
        pause.setOnFinished(event -> loadNext());
    }

    void add(Lazy<Screen> screen) {
        waiting.add(screen);
    }

    void setIdle(boolean now) {
        idle = now;
        pause.stop();
        waiting.removeIf(screen -> screen.ifMade().isPresent());
        if (idle && !waiting.isEmpty()) {
            pause.play();
        }
    }

    private void loadNext() {
        Screen screen = waiting.remove().get();
        screen.putInto(frame);
        Parent view = screen.view();
        screen.rehearse(() -> {
            if (idle && view.getParent() == null) {
                layers.getChildren().add(view);
                view.applyCss();
                layers.layout();
                layers.getChildren().remove(view);
                setIdle(true);
            }
        });
    }
}
