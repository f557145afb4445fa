package tilepeg.app.desktop.input;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import javafx.event.Event;
import javafx.event.EventDispatcher;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;

/** Holds a scene's key events while what they are meant for is being fetched, and then hands them on in order. */
public final class HeldKeys {
    private final Scene scene;
    private final BooleanSupplier waiting;
    private final Queue<KeyEvent> held = new ArrayDeque<>();

    /** Make it before anything else listens to the scene's keys. */
    public HeldKeys(Scene scene, BooleanSupplier waiting) {
        this.scene = scene;
        this.waiting = waiting;
        EventDispatcher usual = scene.getEventDispatcher();
        scene.setEventDispatcher((event, tail) -> hold(event) ? null : usual.dispatchEvent(event, tail));
    }

    /** Stops early if a key has to be waited for again. */
    public void release() {
        while (!held.isEmpty() && !waiting.getAsBoolean()) {
            // Until the next frame, the focus may still be on the screen that the last key has left.
            Node focused = scene.getFocusOwner();
            Node target = focused != null && scene.equals(focused.getScene()) ? focused : scene.getRoot();
            target.fireEvent(held.remove().copyFor(target, target));
        }
    }

    private boolean hold(Event event) {
        return event instanceof KeyEvent key && waiting.getAsBoolean() && held.add(key);
    }
}
