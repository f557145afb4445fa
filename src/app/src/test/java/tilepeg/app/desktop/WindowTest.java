package tilepeg.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.scene.NodeHelper;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.kordamp.ikonli.javafx.FontIcon;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import tilepeg.app.cli.wiring.LibraryThread;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.input.FilePicker;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.desktop.window.MainWindow;
import tilepeg.app.desktop.window.Opening;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.library.SavedSessions;
import tilepeg.app.library.Sessions;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Language;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** The base of tests that drive the real window, with real key presses and clicks, on a headless screen. */
@Tag("window")
public abstract class WindowTest {
    private static final int PATIENCE_SECONDS = 30;
    private static final int LINES_IN_A_FAILURE = 30;

    static final StyleWarnings STYLE_WARNINGS = new StyleWarnings();

    /** It warns of JavaFX on the class path, where Monocle needs it. Held here, since the log manager would let it go. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    protected final List<String> lines = new CopyOnWriteArrayList<>();
    protected final FxRobot robot = new FxRobot();
    protected Stage stage;
    protected SavedSessions sessions;
    protected MainWindow window;

    /** That of the next start. */
    protected Clock clock = Clock.fixed(Instant.parse("2026-03-05T12:00:00Z"), ZoneOffset.UTC);

    private final LibraryThread libraryThread = new LibraryThread();
    private final CountedWork work = new CountedWork();
    private LibraryAccess library;

    @TempDir
    protected Path dataFolder;

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        TOOLKIT_LOG.setFilter(entry -> !entry.getMessage().startsWith("Unsupported JavaFX configuration"));
        FxToolkit.registerPrimaryStage();
    }

    @AfterEach
    void closeWindows() throws Throwable {
        FxToolkit.cleanupStages();
        Words.use(Language.ENGLISH);
        closeLibrary();
        libraryThread.close();
        WaitForAsyncUtils.checkException();
        assertThat(STYLE_WARNINGS.take()).as("CSS warnings").isEmpty();
    }

    protected void open(Twenty48 start) {
        start(
                Twenty48Definition.GAME,
                planned -> planned.of(Twenty48Definition.GAME).plan(Game.begin(start, new Purpose.Play())));
    }

    protected void open(Mastermind start) {
        start(
                MastermindDefinition.GAME,
                planned -> planned.of(MastermindDefinition.GAME).plan(Game.begin(start, new Purpose.Play())));
    }

    protected Session<Twenty48, Direction> tiles() {
        return sessions.of(Twenty48Definition.GAME).session();
    }

    protected Session<Mastermind, Code> pegs() {
        return sessions.of(MastermindDefinition.GAME).session();
    }

    /** The file that the player chooses in every file dialog. */
    protected Path pickedFile() {
        return dataFolder.resolve("picked.json");
    }

    protected List<DesktopGame.Maker> games() {
        return Desktop.GAMES;
    }

    protected void openHome() {
        start(null, planned -> {});
    }

    /** Starts the app, or starts it again on the same data. */
    protected void start(GameDefinition<?, ?> first, Consumer<SavedSessions> plan) {
        startAt(first == null ? new Opening.Home() : new Opening.Play(first), plan);
    }

    protected void startAt(Opening opening, Consumer<SavedSessions> plan) {
        if (sessions != null) {
            onFx(stage::hide);
            closeLibrary();
        }
        sessions = Sessions.in(dataFolder, libraryThread, lines::add, clock);
        library = new LibraryAccess(sessions, work.threads());
        plan.accept(sessions);
        onFx(() -> {
            stage = new Stage();
            window = Desktop.show(
                    stage,
                    library,
                    opening,
                    new FilePicker() {
                        @Override
                        public Optional<Path> toOpen(Kind kind) {
                            return Optional.of(pickedFile());
                        }

                        @Override
                        public Optional<Path> toSave(Kind kind, String suggestedName) {
                            return toOpen(kind);
                        }
                    },
                    games());
        });
        await(stage::isFocused);
        settle();
        // A binding that nothing holds works until the first collection, so have one now.
        System.gc();
    }

    /** Presses keys together, in order, and lets go of them in reverse. */
    protected void chord(KeyCode... keys) {
        onFx(() -> sendChord(keys));
        settle();
    }

    /** Holds a key down for so many repeats. */
    protected void hold(int repeats, KeyCode key, boolean shortcut) {
        for (int event = 0; event <= repeats; event++) {
            EventType<KeyEvent> type = event < repeats ? KeyEvent.KEY_PRESSED : KeyEvent.KEY_RELEASED;
            onFx(() -> Objects.requireNonNullElse(
                            stage.getScene().getFocusOwner(), stage.getScene().getRoot())
                    .fireEvent(new KeyEvent(
                            type, "", "", key, false, shortcut && !Keys.MAC, false, shortcut && Keys.MAC)));
            settle();
        }
    }

    protected void type(KeyCode... keys) {
        for (KeyCode key : keys) {
            chord(key);
        }
    }

    /** Types letters, digits and line ends. */
    protected void typeText(String text) {
        onFx(() -> text.chars().forEach(character -> sendChord(keyFor(character))));
        settle();
    }

    protected static KeyCode keyFor(int character) {
        return character == '\n'
                ? KeyCode.ENTER
                : KeyCode.getKeyCode(Character.toString(Character.toUpperCase(character)));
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

    static void sendChord(KeyCode... chord) {
        KeyCode[] keys = Stream.of(chord)
                .map(key -> key != KeyCode.SHORTCUT ? key : Keys.MAC ? KeyCode.COMMAND : KeyCode.CONTROL)
                .toArray(KeyCode[]::new);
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
        clickAt(() -> centre(node));
    }

    protected void clickAt(Supplier<Point2D> place) {
        onFx(() -> {
            javafx.scene.robot.Robot mouse = new javafx.scene.robot.Robot();
            mouse.mouseMove(place.get());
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

    /** Waits for a visible node, by #id, .class, .class:state or its text. */
    protected Node find(String query) {
        await(() -> !all(query).isEmpty());
        return ask(() -> {
            // It may have appeared since the last frame, and have no skin or place yet.
            layOut();
            return all(query).get(0);
        });
    }

    protected List<Node> all(String query) {
        return ask(() -> Window.getWindows().stream()
                .flatMap(window -> descendants(window.getScene().getRoot()))
                .filter(new NodeQuery(query)::matches)
                .toList());
    }

    /** All the text that is in view under a node. In a condition it does not wait, which would stop the window. */
    protected String text(String query) {
        if (!Platform.isFxApplicationThread()) {
            find(query);
        }
        return ask(() -> all(query).stream()
                .limit(1)
                .flatMap(WindowTest::descendants)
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

    /** Waits until the slow work that is under way has been done, and heard of. */
    protected void awaitCoach() {
        await(work::isIdle);
    }

    /** Waits until the card at the end of a game has appeared in full. */
    protected void awaitResult() {
        Node card = find(".result-card");
        await(() -> !card.isMouseTransparent());
    }

    protected boolean alertIsOpen() {
        return !all(".dialog-pane").isEmpty();
    }

    protected String lastLine() {
        catchUp();
        return lines.get(lines.size() - 1);
    }

    protected void await(Callable<Boolean> condition) {
        long began = System.nanoTime();
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> {
                boolean holds = ask(condition);
                // The check is slow, so a wait that soon ends does without it.
                if (!holds && System.nanoTime() - began > TimeUnit.SECONDS.toNanos(2)) {
                    failIfTheWindowHas();
                }
                return holds;
            });
        } catch (TimeoutException late) {
            throw new AssertionError(
                    "the condition never held; the console ended with "
                            + lines.stream()
                                    .skip(Math.max(0, lines.size() - LINES_IN_A_FAILURE))
                                    .toList(),
                    late);
        }
    }

    /** So that a view which cannot load fails its test at once. */
    private static void failIfTheWindowHas() {
        try {
            WaitForAsyncUtils.checkException();
        } catch (Throwable failure) {
            throw new AssertionError(failure);
        }
    }

    /** Lets the window handle what has been sent to it, and lays it out. */
    protected void settle() {
        // Each event may queue another: a key, then an Alert, then its focus.
        for (int round = 0; round < 4 || ask(library::isAwaiting); round++) {
            catchUp();
            onFx(WindowTest::layOut);
        }
    }

    /** Waits for the saves, console lines and queries that have been asked for so far. */
    protected void catchUp() {
        CompletableFuture.runAsync(() -> {}, libraryThread).join();
    }

    private void closeLibrary() {
        catchUp();
        if (sessions != null) {
            sessions.library().close();
        }
    }

    private static void layOut() {
        for (Window open : List.copyOf(Window.getWindows())) {
            // As a frame does, this styles only what has changed. applyCss would go through every node, and take most
            // of the time.
            NodeHelper.processCSS(open.getScene().getRoot());
            open.getScene().getRoot().layout();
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
