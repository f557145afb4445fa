package tilepeg.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tilepeg.app.cli.Run;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Twenty48;

class HeldKeyTest extends WindowTest {
    @Test
    void aHeldDeleteDeletesOneGame() {
        Run.fed("asry".repeat(5), dataFolder, "2048", "--text", "--seed", "1");
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.L);

        hold(10, KeyCode.DELETE, false);
        assertThat(sessions.library().catalogue().entries()).hasSize(5);

        hold(10, KeyCode.DELETE, false);
        assertThat(sessions.library().catalogue().entries()).hasSize(4);
    }

    @Test
    void movesAndUndoRepeatAndNothingElseDoes() {
        open(Twenty48.start(1, 8));

        hold(3, KeyCode.A, false);
        hold(3, KeyCode.Z, true);
        hold(3, KeyCode.X, false);
        hold(4, KeyCode.M, true);
        hold(1, KeyCode.ESCAPE, false);
        hold(3, KeyCode.R, false);

        assertThat(lines.stream().skip(1).map(line -> line.split("[= ]")[1]))
                .containsExactly("A", "A", "A", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "X", "Ctrl+M", "Esc", "R");
    }

    @Test
    void aHeldDigitPlacesOnePeg() {
        open(Mastermind.start(1, Rules.CLASSIC));

        hold(5, KeyCode.DIGIT1, false);
        typeText("234\n");

        assertThat(lastLine()).startsWith("guess=1234 ");
    }
}
