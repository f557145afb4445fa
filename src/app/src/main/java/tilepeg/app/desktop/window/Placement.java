package tilepeg.app.desktop.window;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import tilepeg.app.desktop.theme.PreferencesModel;

/** Remembers the window's size and place, and brings it back onto a screen if its monitor has gone. */
final class Placement {
    private static final String BOUNDS = "window";
    private static final String MAXIMISED = "window-maximised";
    private static final double FIRST_WIDTH = 1280;
    private static final double FIRST_HEIGHT = 770;
    private static final double LEAST_WIDTH = 320;
    private static final double LEAST_HEIGHT = 300;

    /** Of a screen that is too small for the first size, the window takes this share. */
    private static final double MOST_OF_A_SCREEN = 0.96;

    /** This much of the title bar must be on a screen for the player to take hold of it. */
    private static final double GRIP = 40;

    private static final int MOST_TRIES = 3;
    private static final double REST_MILLIS = 500;

    private Placement() {}

    static void place(Stage stage, PreferencesModel settings) {
        List<Rectangle2D> screens = Stream.concat(
                        Stream.of(javafx.stage.Screen.getPrimary()), javafx.stage.Screen.getScreens().stream())
                .map(javafx.stage.Screen::getVisualBounds)
                .toList();
        stage.setMinWidth(LEAST_WIDTH);
        stage.setMinHeight(LEAST_HEIGHT);
        insistOn(stage, fit(settings.text(BOUNDS).orElse(""), screens));
        stage.setMaximized(settings.text(MAXIMISED).filter("true"::equals).isPresent());

        PauseTransition rest = new PauseTransition(javafx.util.Duration.millis(REST_MILLIS));
        rest.setOnFinished(event -> remember(stage, settings));
        restoreAfterMaximising(stage, () -> fit(settings.text(BOUNDS).orElse(""), screens));
        Stream.of(stage.xProperty(), stage.yProperty(), stage.widthProperty(), stage.heightProperty())
                .forEach(side -> side.addListener((observed, old, now) -> rest.playFromStart()));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            rest.stop();
            remember(stage, settings);
        });
    }

    /** The stored bounds if they can be reached, and otherwise the middle of the first screen. */
    static Rectangle2D fit(String stored, List<Rectangle2D> screens) {
        double width = FIRST_WIDTH;
        double height = FIRST_HEIGHT;
        double[] numbers = stored.matches("(-?\\d{1,6} ){2}\\d{1,6} \\d{1,6}")
                ? Stream.of(stored.split(" ")).mapToDouble(Double::parseDouble).toArray()
                : new double[4];
        if (wasChosen(numbers[2], numbers[3])) {
            width = Math.max(LEAST_WIDTH, numbers[2]);
            height = Math.max(LEAST_HEIGHT, numbers[3]);
            for (Rectangle2D screen : screens) {
                if (screen.intersects(numbers[0] + GRIP, numbers[1] + GRIP / 2, width - 2 * GRIP, 1)) {
                    return new Rectangle2D(
                            numbers[0],
                            numbers[1],
                            Math.min(width, screen.getWidth()),
                            Math.min(height, screen.getHeight()));
                }
            }
        }
        Rectangle2D screen = screens.get(0);
        width = Math.min(width, Math.floor(MOST_OF_A_SCREEN * screen.getWidth()));
        height = Math.min(height, Math.floor(MOST_OF_A_SCREEN * screen.getHeight()));
        return new Rectangle2D(
                screen.getMinX() + (screen.getWidth() - width) / 2,
                screen.getMinY() + (screen.getHeight() - height) / 2,
                width,
                height);
    }

    /** A window that is no larger than the least both ways has lost its size: see {@link #insistOn}. */
    private static boolean wasChosen(double width, double height) {
        return width > LEAST_WIDTH || height > LEAST_HEIGHT;
    }

    private static void remember(Stage stage, PreferencesModel settings) {
        if (stage.isIconified()) {
            return;
        }
        settings.put(MAXIMISED, Boolean.toString(stage.isMaximized()));
        if (!stage.isMaximized() && !stage.isFullScreen() && wasChosen(stage.getWidth(), stage.getHeight())) {
            settings.put(
                    BOUNDS,
                    (int) stage.getX() + " " + (int) stage.getY() + " " + (int) stage.getWidth() + " "
                            + (int) stage.getHeight());
        }
    }

    /** When the frame changes, JavaFX asks for the maximised size again, and Openbox then takes that for the usual one. */
    private static void restoreAfterMaximising(Stage stage, Supplier<Rectangle2D> usual) {
        stage.maximizedProperty().subscribe((was, maximised) -> {
            if (!maximised) {
                Rectangle2D bounds = usual.get();
                // Sooner than the bounds are remembered.
                PauseTransition wait = new PauseTransition(javafx.util.Duration.millis(REST_MILLIS / 3));
                wait.setOnFinished(event -> {
                    if (!stage.isMaximized() && fillsAScreen(stage)) {
                        apply(stage, bounds);
                    }
                });
                wait.play();
            }
        });
    }

    private static boolean fillsAScreen(Stage stage) {
        return javafx.stage.Screen.getScreensForRectangle(
                        stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight())
                .stream()
                .map(javafx.stage.Screen::getVisualBounds)
                .anyMatch(screen ->
                        stage.getWidth() > screen.getWidth() - GRIP && stage.getHeight() > screen.getHeight() - GRIP);
    }

    private static void apply(Stage stage, Rectangle2D bounds) {
        stage.setX(bounds.getMinX());
        stage.setY(bounds.getMinY());
        stage.setWidth(bounds.getWidth());
        stage.setHeight(bounds.getHeight());
    }

    /** Under some X11 window managers JavaFX loses the size while the window opens, however long that takes, and ends up with the least. */
    private static void insistOn(Stage stage, Rectangle2D bounds) {
        apply(stage, bounds);
        AtomicInteger tries = new AtomicInteger(MOST_TRIES);
        Subscription insisting = stage.widthProperty().subscribe((old, now) -> {
            if (now.doubleValue() <= LEAST_WIDTH
                    && old.doubleValue() > LEAST_WIDTH + GRIP
                    && tries.getAndDecrement() > 0) {
                Platform.runLater(() -> apply(stage, bounds));
            }
        });
        // Once the player is here, a size is theirs.
        Stream.of(KeyEvent.KEY_PRESSED, MouseEvent.MOUSE_PRESSED)
                .forEach(input -> stage.addEventFilter(input, event -> insisting.unsubscribe()));
    }
}
