package tilepeg.app.desktop.screens.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tilepeg.app.cli.Run;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.games.twenty48.board.ShownBoard;
import tilepeg.app.desktop.input.Clipboards;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Twenty48;

class HomeScreenTest extends WindowTest {
    @Test
    void goingHomeAndBackByKeyboardKeepsEachGameAsItWas() {
        openHome();
        type(KeyCode.ENTER, KeyCode.LEFT, KeyCode.DOWN);
        Twenty48 tiles = tiles().position();
        chord(KeyCode.SHORTCUT, KeyCode.B);
        type(KeyCode.TAB, KeyCode.TAB, KeyCode.ENTER);
        typeText("1122\n34");
        type(KeyCode.ESCAPE, KeyCode.DIGIT1);

        assertThat(tiles.moves()).isEqualTo(2);
        await(() -> ShownBoard.of(all(".tile"), 4).equals(tiles.board().toString()));
        chord(KeyCode.SHORTCUT, KeyCode.B);
        type(KeyCode.DIGIT2);
        assertThat(text(".peg-row:current")).startsWith("3 | 4");
        assertThat(text(".guesses-left")).isEqualTo("9 left");
    }

    @Test
    void keysThatAreTypedWhileAGameIsFetchedReachIt() {
        Run.fed("asd", dataFolder, "2048", "--text", "--seed", "42");
        openHome();
        typeText("1wa");
        assertThat(lines).hasSize(3).last().asString().startsWith("key=A").contains("moves=5");
    }

    @Test
    void aBestScoreOutlivesARestartAndBelongsToItsSize() {
        open(Twenty48.start(1, Board.parse("64 64 . ./. . . ./. . . ./. . . .")));
        typeText("ary");
        assertThat(text("#best")).isEqualTo("Best | 128");
        chord(KeyCode.SHORTCUT, KeyCode.B);
        assertThat(text("#card-2048")).contains("Best score | 128 | Best tile | 128");

        open(Twenty48.start(1, 5));
        assertThat(text("#best")).isEqualTo("Best | 0");
    }

    @Test
    void eachGameSaysHowToPlay() {
        openHome();
        for (KeyCode game : List.of(KeyCode.DIGIT1, KeyCode.DIGIT2)) {
            type(game);
            chord(KeyCode.SHORTCUT, KeyCode.I);
            find(game == KeyCode.DIGIT1 ? "Slide and merge" : "Black and white");
            chord(KeyCode.SHORTCUT, KeyCode.B);
            chord(KeyCode.SHORTCUT, KeyCode.B);
        }
    }

    @Test
    void whereNothingCanBeSavedPlayGoesOnAndABarSaysWhy() throws IOException {
        dataFolder = Files.createFile(dataFolder.resolve("a file"));
        open(Twenty48.start(1, Board.parse("2 2 ./. . ./. . .")));
        type(KeyCode.LEFT);

        assertThat(lastLine()).startsWith("key=Left valid=yes");
        assertThat(text(".notice")).contains("Nothing is being saved", "a file is in the way");

        chord(KeyCode.SHORTCUT, KeyCode.B);
        onFx(() -> Clipboards.put("no challenge"));
        chord(KeyCode.SHORTCUT, KeyCode.V);
        assertThat(text(".notice")).doesNotContain("Nothing is being saved");
        type(KeyCode.DIGIT1);
        assertThat(text(".notice")).contains("Nothing is being saved");
    }

    @Test
    void eachNewGameButtonHasTheKeyThatItNames() {
        openHome();
        assertThat(find("#new-mastermind").getAccessibleHelp()).contains("Alt+2");

        chord(KeyCode.ALT, KeyCode.DIGIT2);

        assertThat(text(".sheet-card")).contains("Pegs");
    }
}
