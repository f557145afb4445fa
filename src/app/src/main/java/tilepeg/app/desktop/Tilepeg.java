package tilepeg.app.desktop;

import javafx.application.Application;
import javafx.stage.Stage;

/** What JavaFX launches. Linux docks know our windows by this class's name, which the menu entry repeats. */
public final class Tilepeg extends Application {
    /** For JavaFX alone. */
    public Tilepeg() {}

    @Override
    public void init() {
        Toolkit.started();
    }

    /** The window has a stage of its own, and may have opened by now. */
    @Override
    public void start(Stage unused) {}
}
