package tilepeg.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.SwipeEvent;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.games.twenty48.board.ShownBoard;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.input.Key;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Twenty48;

/** The events are those that JavaFX sends on Linux under each layout. */
class KeyboardsTest extends WindowTest {
    private void press(KeyCode code, String text, boolean shift, boolean shortcut) {
        for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            onFx(() -> stage.getScene()
                    .getRoot()
                    .fireEvent(new KeyEvent(
                            type, "", text, code, shift, shortcut && !Keys.MAC, false, shortcut && Keys.MAC)));
        }
        settle();
    }

    @Test
    void theMoveKeysWorkUnderALayoutThatTypesOtherLetters() {
        open(Twenty48.start(42, 4));
        press(KeyCode.A, "α", false, false);
        assertThat(lastLine()).startsWith("key=A valid=yes move=left");
    }

    @Test
    void theFrenchDigitRowPlacesPegsAndLeadsToPlacesButIsIgnoredIn2048() {
        open(Mastermind.start(1, Rules.CLASSIC));
        press(KeyCode.AMPERSAND, "&", false, false);
        press(KeyCode.UNDEFINED, "é", false, false);
        press(KeyCode.QUOTE, "'", false, false);
        press(KeyCode.MINUS, "6", true, false);
        type(KeyCode.ENTER);
        assertThat(lastLine()).startsWith("guess=1246 ");
        press(KeyCode.AMPERSAND, "&", false, true);
        press(KeyCode.MINUS, "-", false, false);
        assertThat(lastLine()).isEqualTo("key=- valid=no ignored");
    }

    @Test
    void theFrenchDigitRowTypesTiles() {
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.A);

        List.of("&", "-", "\"", "_", "'").forEach(sign -> press(KeyCode.UNDEFINED, sign, false, false));

        assertThat(ShownBoard.of(all(".tile"), 4)).startsWith("16384 . . ./");
    }

    @Test
    void theFrenchKeyForUpIsIgnoredButPointsToTheSetting() {
        open(Twenty48.start(42, 4));
        String tip = Words.of("2048.keys.azerty", Keys.spelled(WindowActions.SETTINGS.key()));

        type(KeyCode.Z);
        assertThat(lastLine()).isEqualTo("key=Z valid=no ignored");
        find(tip);

        type(KeyCode.LEFT);
        assertThat(all(tip)).isEmpty();
    }

    @Test
    void altGrDoesNotQuitAndASlashMayNeedShift() {
        open(Twenty48.start(42, 4));
        press(KeyCode.Q, "@", false, false);
        assertThat(lastLine()).isEqualTo("key=@ valid=no ignored");
        press(KeyCode.DIGIT7, "/", true, true);
        assertThat(text(".shortcut-list")).contains("F1 | Shortcuts");
    }

    @Test
    void otherMoveKeysTakeThePlaceOfTheUsualOnesAndQuitGivesWay() {
        open(Twenty48.start(42, 8));
        chord(KeyCode.SHORTCUT, KeyCode.COMMA);
        click("ZQSD");
        String quit = Keys.spelled(new Key("Ctrl+Q"));
        find("Q now moves left, so " + quit + " quits.");
        type(KeyCode.ESCAPE, KeyCode.Q);
        assertThat(lastLine()).startsWith("key=Q valid=yes move=left");
        find("Arrows, Z Q S D or a drag: move · R restarts · " + quit + " quits");
        type(KeyCode.A);
        assertThat(lastLine()).isEqualTo("key=A valid=no ignored");
        chord(KeyCode.SHORTCUT, KeyCode.Q);
        assertThat(lastLine()).isEqualTo("key=Ctrl+Q valid=no confirm=quit");
        type(KeyCode.N);
        onFx(() -> window.shell().preferences().moveKeys().set(MoveKeys.HJKL));
        type(KeyCode.L);
        assertThat(lastLine()).startsWith("key=L valid=yes move=right");
        onFx(() -> window.shell().preferences().moveKeys().set(MoveKeys.NUMBER_PAD));
        press(KeyCode.NUMPAD4, "4", false, false);
        assertThat(lastLine()).startsWith("key=4 valid=yes move=left");
    }

    @Test
    void aSwipeIsOneMoveWhetherOrNotItAlsoComesAsADrag() {
        open(Twenty48.start(42, 8));
        Node board = find(".board-frame");
        Runnable swipe = () -> board.fireEvent(
                new SwipeEvent(SwipeEvent.SWIPE_LEFT, 0, 0, 0, 0, false, false, false, false, true, 1, null));
        onFx(swipe);
        assertThat(lastLine()).startsWith("key=Drag valid=yes move=left");
        int before = lines.size();
        onFx(() -> {
            touch(board, MouseEvent.MOUSE_PRESSED, 200);
            touch(board, MouseEvent.MOUSE_DRAGGED, 100);
            swipe.run();
            touch(board, MouseEvent.MOUSE_RELEASED, 90);
        });
        catchUp();
        assertThat(lines).hasSize(before + 1);
    }

    private static void touch(Node node, EventType<MouseEvent> type, double x) {
        node.fireEvent(new MouseEvent(
                type,
                x,
                100,
                x,
                100,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                true,
                false,
                false,
                true,
                false,
                false,
                null));
    }

    @Test
    void f11FillsTheScreenAndGoesBack() {
        openHome();
        type(KeyCode.F11);
        await(stage::isFullScreen);
        type(KeyCode.F11);
        await(() -> !stage.isFullScreen());
    }
}
