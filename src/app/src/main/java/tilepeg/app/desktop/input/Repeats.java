package tilepeg.app.desktop.input;

import java.util.concurrent.TimeUnit;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Tells a key that the keyboard repeats because it is held from one that is pressed again. JavaFX does not say. */
public final class Repeats {
    /** Longer than a keyboard usually waits before it starts to repeat. */
    private static final long DELAY_NANOS = TimeUnit.MILLISECONDS.toNanos(700);

    /** Only the key that went down last repeats. */
    private @Nullable KeyCode down;

    private long lastSeen;
    private boolean mayHaveComeUp;

    /** Watches one more window. A key may be held while the focus passes from one to another. */
    void watch(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> down = event.getCode() == down ? null : down);
        scene.windowProperty().subscribe(window -> {
            if (window != null) {
                // A key that comes up in another program's window is never reported.
                window.focusedProperty().subscribe((old, now) -> mayHaveComeUp = true);
            }
        });
    }

    /** Takes each press in turn. */
    boolean isRepeat(KeyCode pressed) {
        long now = System.nanoTime();
        boolean repeat = pressed == down && (!mayHaveComeUp || now - lastSeen < DELAY_NANOS);
        down = pressed;
        lastSeen = now;
        mayHaveComeUp = false;
        return repeat;
    }
}
