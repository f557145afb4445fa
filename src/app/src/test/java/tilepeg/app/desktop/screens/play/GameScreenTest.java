package tilepeg.app.desktop.screens.play;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.input.Clipboards;
import tilepeg.app.text.Language;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Twenty48;

class GameScreenTest extends WindowTest {
    @Test
    void tabAndAnEarlyReviewAreIgnoredWithAWordOnWhatToDoInstead() {
        open(Twenty48.start(42, 4));
        type(KeyCode.TAB);
        assertThat(lastLine()).isEqualTo("key=Tab valid=no ignored");
        assertThat(text(".banner")).contains("Each button has a key");

        chord(KeyCode.SHORTCUT, KeyCode.DIGIT2);
        chord(KeyCode.SHORTCUT, KeyCode.E);
        assertThat(text(".banner")).contains("when the game is over");
        typeText("1");
        assertThat(text(".banner")).doesNotContain("when the game is over");
    }

    @Test
    void anOlderGameThatFollowsAFinishedOneSaysSo() {
        open(Twenty48.start(42, 5));
        typeText("a");
        open(Twenty48.start(1, Board.parse("8 16 32 8/16 32 64 16/64 8 128 64/64 16 32 .")));
        type(KeyCode.RIGHT, KeyCode.R);
        assertThat(text(".dialog-pane")).contains("stays in your library");
        type(KeyCode.ESCAPE);

        chord(KeyCode.SHORTCUT, KeyCode.DIGIT1);
        find(Words.of("play.resumed"));
        assertThat(tiles().position().board().size()).isEqualTo(Size.square(5));
    }

    @Test
    void aClickOnAHintsRowMakesItsMove() {
        open(Twenty48.start(42, 5));
        click("#hint");
        click(".hint-move");
        assertThat(lastLine()).startsWith("key=Click valid=yes move=");
    }

    @Test
    void aLostCodeSaysSoAndGetsNoRosette() {
        Mastermind start = Mastermind.start(1, new Rules(2, 6, 1, true));
        open(start);
        String secret = start.secret().toString();
        typeText(secret.charAt(0) + (secret.endsWith("1") ? "2" : "1") + "\n");
        awaitResult();
        assertThat(text(".result-card")).contains("1 of 2", "Out of guesses.");
        assertThat(((FontIcon) find(".peg-trophy")).getIconCode()).isEqualTo(Feather.UNLOCK);
    }

    @Test
    void feedbackIsSetByTheInitialsOfThePlayersLanguage() {
        Words.use(new Language("es"));
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.A);
        chord(KeyCode.SHORTCUT, KeyCode.G);
        typeText("1123nbb\n");
        chord(KeyCode.SHORTCUT, KeyCode.C);
        assertThat(ask(Clipboards::text)).isEqualTo("1123=1,2");
    }
}
