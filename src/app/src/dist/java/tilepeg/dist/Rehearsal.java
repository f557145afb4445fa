package tilepeg.dist;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.event.EventType;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import tilepeg.app.cli.Main;

/** Plays through the app's screens, so that the JVM lists the classes that they load. */
public final class Rehearsal {
    /** A move, and the way home. A plus marks a shortcut. */
    private static final List<String> FIRST_KEYS = List.of("LEFT", "DOWN", "+B");

    private static final List<String> OTHER_SCREENS = List.of(
            "DIGIT1", "+Z", "+M", "ESCAPE", "R", "N", "+B", "DIGIT2", "DIGIT1", "DIGIT2", "DIGIT3", "DIGIT4", "ENTER",
            "+L", "ENTER", "+T", "+DIGIT9", "+COMMA");

    private Rehearsal() {}

    /** With an argument, it keeps to the first screens. */
    public static void main(String[] args) throws InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            System.err.println(failure);
            Runtime.getRuntime().halt(1);
        });
        CountDownLatch opened = new CountDownLatch(1);
        Window.getWindows().addListener((InvalidationListener) windows -> opened.countDown());
        new Thread(() -> Main.main(new String[] {"2048"})).start();
        opened.await();
        for (String key : Stream.of(FIRST_KEYS, args.length == 0 ? OTHER_SCREENS : List.<String>of(), List.of("Q", "Y"))
                .flatMap(List::stream)
                .toList()) {
            CountDownLatch drawn = new CountDownLatch(1);
            Platform.runLater(() -> press(key, drawn));
            drawn.await();
        }
    }

    private static void press(String key, CountDownLatch drawn) {
        Scene scene = Window.getWindows().get(0).getScene();
        boolean shortcut = key.startsWith("+");
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        scene.addPostLayoutPulseListener(drawn::countDown);
        for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            scene.getRoot()
                    .fireEvent(new KeyEvent(
                            type,
                            "",
                            "",
                            KeyCode.valueOf(key.replace("+", "")),
                            false,
                            shortcut && !mac,
                            false,
                            shortcut && mac));
        }
        Platform.requestNextPulse();
    }
}
