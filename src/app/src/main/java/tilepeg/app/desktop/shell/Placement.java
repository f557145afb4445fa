package tilepeg.app.desktop.shell;

import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Gives the window its size. */
final class Placement {
    private static final double FIRST_WIDTH = 440;
    private static final double FIRST_HEIGHT = 706;
    private static final double LEAST_WIDTH = 320;
    private static final double LEAST_HEIGHT = 540;
    private static final long SETTLING_NANOS = TimeUnit.SECONDS.toNanos(2);

    private Placement() {}

    static void place(Stage stage) {
        stage.setMinWidth(LEAST_WIDTH);
        stage.setMinHeight(LEAST_HEIGHT);
        insistOn(stage, FIRST_WIDTH, FIRST_HEIGHT);
    }

    /** Under some X11 window managers JavaFX loses the size while the window opens, and ends up with the least. */
    private static void insistOn(Stage stage, double width, double height) {
        Runnable apply = () -> {
            stage.setWidth(width);
            stage.setHeight(height);
        };
        apply.run();
        long deadline = System.nanoTime() + SETTLING_NANOS;
        stage.widthProperty().addListener((property, old, now) -> {
            if (now.doubleValue() <= LEAST_WIDTH && width > LEAST_WIDTH && System.nanoTime() - deadline < 0) {
                Platform.runLater(apply);
            }
        });
    }
}
