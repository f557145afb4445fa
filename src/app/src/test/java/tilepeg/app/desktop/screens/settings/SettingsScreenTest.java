package tilepeg.app.desktop.screens.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.shape.Circle;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.games.twenty48.board.ShownBoard;
import tilepeg.app.desktop.window.Opening;
import tilepeg.app.input.Key;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.Command;
import tilepeg.app.text.Language;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

class SettingsScreenTest extends WindowTest {
    private Color surface() {
        return ask(() -> (Color) ((Region) stage.getScene().getRoot())
                .getBackground()
                .getFills()
                .get(0)
                .getFill());
    }

    @Test
    void settingsApplyAtOnceAndLast() {
        openHome();
        click("#settings");
        click("Light");
        Color light = surface();
        Paint standardPeg = ask(((Circle) find(".peg-face"))::getFill);
        type(KeyCode.RIGHT);
        click("None");
        click("Colour-blind");
        assertThat(surface().getBrightness()).isLessThan(0.2).isLessThan(light.getBrightness());
        assertThat(ask(((Circle) find(".peg-face"))::getFill)).isNotEqualTo(standardPeg);
        resize(500, 800);

        Twenty48 start = Twenty48.start(42, 4);
        open(start);
        assertThat(surface().getBrightness()).isLessThan(0.2);
        assertThat(ask(stage::getHeight)).isEqualTo(800);
        assertThat(ask(() -> {
                    tiles().send(new Command.Play<>(Direction.LEFT), Key.DRAG);
                    find("#board").applyCss();
                    return ShownBoard.of(all(".tile"), 4);
                }))
                .as("the board in the very frame of the move")
                .isEqualTo(start.after(Direction.LEFT).board().toString());
    }

    @Test
    void aWindowThatStaysScreenSizedAfterMaximisingGetsItsSizeBack() {
        openHome();
        resize(900, 600);
        await(() -> window.shell().preferences().text("window").orElse("").endsWith(" 900 600"));
        onFx(() -> stage.setMaximized(true));
        await(() -> stage.getWidth() > 1800);
        // As Openbox leaves it.
        onFx(() -> {
            stage.setMaximized(false);
            stage.setWidth(1918);
            stage.setHeight(1195);
        });
        await(() -> stage.getWidth() == 900);
        assertThat(ask(stage::getHeight)).isEqualTo(600);
    }

    @Test
    void aNewLanguageIsStoredAndTheWindowMakesWayForAnother() {
        startAt(new Opening.Settings(Optional.empty()), planned -> {});
        click("#language");
        click("Deutsch");
        assertThat(ask(stage::isShowing)).isFalse();
        assertThat(window.reopening()).isPresent();
        assertThat(sessions.library().settings().all()).containsEntry(Language.SETTING, "de");
    }

    @Test
    void aBackupIsWrittenAndRestoredByKeys() {
        open(Twenty48.start(1, 4));
        typeText("asd");
        chord(KeyCode.SHORTCUT, KeyCode.COMMA);
        chord(KeyCode.SHORTCUT, KeyCode.S);
        find("Backed up to " + pickedFile() + ".");
        chord(KeyCode.SHORTCUT, KeyCode.DIGIT1);
        typeText("wasd");
        chord(KeyCode.SHORTCUT, KeyCode.COMMA);
        chord(KeyCode.SHORTCUT, KeyCode.O);
        type(KeyCode.ENTER);
        await(() -> window.reopening().isPresent());

        startAt(window.reopening().orElseThrow(), planned -> {});
        await(() -> text(".notice").contains("Restored 1 game."));
        assertThat(sessions.library().catalogue().entries())
                .extracting(Entry::moves)
                .containsExactly(3);
        chord(KeyCode.SHORTCUT, KeyCode.O);
        assertThat(text(".sheet-card")).contains("Before the restore");
    }
}
