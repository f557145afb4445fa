package tilepeg.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.kordamp.ikonli.javafx.FontIcon;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import tilepeg.app.play.Seeds;
import tilepeg.app.play.twenty48.Twenty48Play;
import tilepeg.engine.twenty48.Twenty48;

/** The base of tests that drive the real window, with real key presses and clicks, on a headless screen. */
public abstract class WindowTest {
    private static final int PATIENCE_SECONDS = 30;

    protected final List<String> lines = new CopyOnWriteArrayList<>();
    protected final FxRobot robot = new FxRobot();
    protected Stage stage;

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @AfterEach
    void closeWindows() throws Throwable {
        FxToolkit.cleanupStages();
        WaitForAsyncUtils.checkException();
    }

    protected void open(Twenty48 start) {
        onFx(() -> {
            stage = new Stage();
            Desktop.show(stage, new Twenty48Play(lines::add, Seeds.startingWith(7), start));
        });
        await(stage::isFocused);
    }

    /** Presses keys together, in order, and lets go of them in reverse. */
    protected void chord(KeyCode... keys) {
        onFx(() -> sendChord(keys));
        settle();
    }

    protected void type(KeyCode... keys) {
        for (KeyCode key : keys) {
            chord(key);
        }
    }

    /** Sends each chord 5 ms after the one before, without waiting for the window. */
    protected void hammer(List<KeyCode[]> chords) throws InterruptedException {
        ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
        for (int index = 0; index < chords.size(); index++) {
            KeyCode[] keys = chords.get(index);
            clock.schedule(() -> Platform.runLater(() -> sendChord(keys)), 5L * index, TimeUnit.MILLISECONDS);
        }
        clock.shutdown();
        assertThat(clock.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS)).isTrue();
        settle();
    }

    private static void sendChord(KeyCode... keys) {
        javafx.scene.robot.Robot keyboard = new javafx.scene.robot.Robot();
        for (KeyCode key : keys) {
            keyboard.keyPress(key);
        }
        for (int index = keys.length - 1; index >= 0; index--) {
            keyboard.keyRelease(keys[index]);
        }
    }

    protected void click(String query) {
        click(find(query));
    }

    protected void click(Node node) {
        onFx(() -> {
            javafx.scene.robot.Robot mouse = new javafx.scene.robot.Robot();
            mouse.mouseMove(centre(node));
            mouse.mouseClick(MouseButton.PRIMARY);
        });
        settle();
    }

    protected static Point2D centre(Node node) {
        Bounds bounds = node.localToScreen(node.getLayoutBounds());
        return new Point2D(bounds.getCenterX(), bounds.getCenterY());
    }

    protected void resize(double width, double height) {
        onFx(() -> {
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(width);
            stage.setHeight(height);
        });
        await(() -> stage.getScene().getWidth() == width && stage.getScene().getHeight() == height);
        settle();
    }

    /** Waits for a visible node, by CSS selector or by its text. */
    protected Node find(String query) {
        await(() -> !all(query).isEmpty());
        return ask(() -> all(query).get(0));
    }

    protected List<Node> all(String query) {
        return ask(() -> robot.lookup(query).queryAll().stream()
                .filter(WindowTest::isShown)
                .toList());
    }

    protected static boolean isShown(Node node) {
        return node == null || node.isVisible() && isShown(node.getParent());
    }

    /** All the text that is in view under a node. */
    protected String text(String query) {
        Node root = find(query);
        return ask(() -> descendants(root)
                .filter(node -> node instanceof Text && !(node instanceof FontIcon))
                .map(node -> ((Text) node).getText())
                .filter(text -> text != null && !text.isEmpty())
                .collect(Collectors.joining(" | ")));
    }

    protected static Stream<Node> descendants(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        Stream<Node> children =
                node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
        return Stream.concat(Stream.of(node), children.flatMap(WindowTest::descendants));
    }

    protected boolean alertIsOpen() {
        return !all(".dialog-pane").isEmpty();
    }

    protected String lastLine() {
        return lines.get(lines.size() - 1);
    }

    protected void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> ask(condition));
        } catch (TimeoutException late) {
            throw new AssertionError("the condition never held; the console had " + lines, late);
        }
    }

    /** Lets the window handle what has been sent to it, and lays it out. */
    protected void settle() {
        // Each event may queue another: a key, then an Alert, then its focus.
        for (int round = 0; round < 4; round++) {
            onFx(() -> List.copyOf(Window.getWindows()).forEach(window -> {
                window.getScene().getRoot().applyCss();
                window.getScene().getRoot().layout();
            }));
        }
    }

    protected static void onFx(Runnable work) {
        ask(Executors.callable(work));
    }

    protected static <T> T ask(Callable<T> question) {
        FutureTask<T> task = new FutureTask<>(question);
        if (Platform.isFxApplicationThread()) {
            task.run();
        } else {
            Platform.runLater(task);
        }
        try {
            return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException | InterruptedException | TimeoutException failure) {
            throw new AssertionError(failure);
        }
    }
}
