package tilepeg.app.desktop.controls;

import javafx.event.Event;

/** Tells a handler that FXML names what the player picked on a board. */
public final class PickEvent<T> extends Event {
    private static final long serialVersionUID = 1L;

    private final transient T picked;

    public PickEvent(T picked) {
        super(ANY);
        this.picked = picked;
    }

    public T picked() {
        return picked;
    }
}
