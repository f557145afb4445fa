package tilepeg.app.desktop.screens.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tilepeg.app.cli.Run;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.games.twenty48.board.ShownBoard;
import tilepeg.app.desktop.input.Clipboards;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

class LibraryScreenTest extends WindowTest {
    @BeforeEach
    void playSomeGames() {
        Run.fed("asdw".repeat(100), dataFolder, "2048", "--text", "--seed", "1", "--size", "3");
        Run.fed("1122\n2663\n", dataFolder, "mastermind", "--text", "--seed", "7");
        Run.fed("asd", dataFolder, "2048", "--text", "--seed", "42");
        openHome();
    }

    private void openLibrary() {
        chord(KeyCode.SHORTCUT, KeyCode.L);
    }

    private List<Long> listed() {
        return ask(() -> ((ListView<?>) find("#list"))
                .getItems().stream().map(Long.class::cast).toList());
    }

    private void awaitBoard(Twenty48 position) {
        await(() -> ShownBoard.of(all(".tile"), 4).equals(position.board().toString()));
    }

    @Test
    void theHomeScreenOffersToContinue() {
        assertThat(text("#card-2048")).contains("3 moves so far", "Continue");
        assertThat(text("#card-mastermind")).doesNotContain("Continue");
        type(KeyCode.ENTER);

        assertThat(lines).containsExactly("resumed: seed=42 size=4 max=8 moves=3 score=8");
    }

    @Test
    void gamesAreListedNewestFirstAndCanBeFiltered() {
        openLibrary();
        assertThat(listed()).containsExactly(3L, 2L, 1L);
        click("Best");
        assertThat(listed()).containsExactly(1L, 3L, 2L);
        click("Unfinished");
        assertThat(listed()).containsExactly(3L);
        click(all(".toggle-button").get(2));
        assertThat(text("#list")).contains("No games here yet");
    }

    @Test
    void aGameIsReplayedByStepsByPlayingAndAlongTheTimeline() {
        Twenty48 first = Twenty48.start(42, 4).after(Direction.LEFT);
        openLibrary();
        type(KeyCode.ENTER, KeyCode.RIGHT);
        awaitBoard(first);

        type(KeyCode.SPACE);
        await(() -> text("#progress").equals("Move 3 of 3"));
        awaitBoard(first.after(Direction.DOWN).after(Direction.RIGHT));

        robot.drag(find(".thumb")).moveBy(-420, 0).drop();
        awaitBoard(Twenty48.start(42, 4));
        assertThat(lines).isEmpty();
    }

    @Test
    void aDeletedGameCanBeBroughtBackUntilTheScreenIsLeft() {
        openLibrary();
        type(KeyCode.DOWN, KeyCode.DELETE);
        assertThat(listed()).containsExactly(3L, 1L);
        assertThat(alertIsOpen()).isFalse();
        assertThat(Run.in(dataFolder, "stats").out()).contains("0 won, 0 lost");

        click("#undo");
        assertThat(listed()).containsExactly(3L, 2L, 1L);

        type(KeyCode.DELETE, KeyCode.ENTER);
        find(".slider");
        type(KeyCode.ESCAPE);
        click("#undo");
        assertThat(listed()).containsExactly(3L, 2L, 1L);

        type(KeyCode.DELETE, KeyCode.ESCAPE);
        openLibrary();
        assertThat(listed()).containsExactly(3L, 1L);
        assertThat(all("#undo")).isEmpty();
    }

    @Test
    void deletingTheGameInPlayStartsAnother() {
        type(KeyCode.DIGIT1);
        openLibrary();
        type(KeyCode.DELETE, KeyCode.ESCAPE);

        assertThat(lastLine()).isEqualTo("new game: seed=7 size=4");
        awaitBoard(Twenty48.start(7, 4));
    }

    @Test
    void aLostGameCanBeTakenUpAndUndone() {
        openLibrary();
        type(KeyCode.END, KeyCode.C);
        chord(KeyCode.SHORTCUT, KeyCode.Z);

        assertThat(lines.get(0)).startsWith("resumed: seed=1 size=3");
        assertThat(Run.in(dataFolder, "2048", "--text").out())
                .startsWith("resumed: seed=1 size=3")
                .doesNotContain("game over");
    }

    @Test
    void aGameIsExportedAndImportedFromTheScreen() throws IOException {
        openLibrary();
        click("#export");
        await(() -> text(".banner").contains("Exported to"));
        click("#import");
        await(() -> text(".banner").contains("Imported as game 4"));
        assertThat(Run.in(dataFolder, "export", "4").out())
                .isEqualTo(Run.in(dataFolder, "export", "3").out());

        Files.writeString(pickedFile(), "");
        click("#import");
        await(() -> text(".banner").contains("it is empty"));
    }

    @Test
    void theStatisticsChartEachGameBySetup() {
        chord(KeyCode.SHORTCUT, KeyCode.T);
        find("Games");
        assertThat(text(".statistics")).contains("3×3", "Games | 1", "How far you get", "1 of 1");
        type(KeyCode.RIGHT);
        find("Streak");
        assertThat(text(".statistics"))
                .contains("Classic", "Won | 1 | Lost | 0 | Streak | 1", "Up to 4 guesses | 1 of 1");
        click("Assisted");
        assertThat(text(".statistics")).contains("will appear here").doesNotContain("How far you get");
    }

    @Test
    void eachRowHasItsPictureAndTheChosenGameReplaysBesideThem() {
        openLibrary();
        await(() -> all(".tile-dot").size() >= 9 + 3 && !all(".peg-picture").isEmpty());
        await(() -> text(".preview").contains("Move 3 of 3"));
        type(KeyCode.DOWN);
        await(() -> text(".preview").matches(".*Guess [12] of 2.*"));
    }

    @Test
    void aReplayThatIsPastedAtHomeIsImportedAndAStageOfItIsPractised() throws IOException {
        Path file = pickedFile();
        openLibrary();
        type(KeyCode.END);
        chord(KeyCode.SHORTCUT, KeyCode.R);
        await(() -> text(".banner").contains("Exported"));
        String replay = Files.readString(file, StandardCharsets.ISO_8859_1);
        assertThat(replay).startsWith("3x3-1_");
        onFx(() -> Clipboards.put(replay));

        chord(KeyCode.SHORTCUT, KeyCode.DIGIT0);
        chord(KeyCode.SHORTCUT, KeyCode.V);
        await(() -> text(".banner").contains("Imported as game 4"));
        type(KeyCode.ENTER);
        chord(KeyCode.SHORTCUT, KeyCode.RIGHT);
        chord(KeyCode.SHORTCUT, KeyCode.RIGHT);
        String stage = ShownBoard.of(all(".tile"), 3);
        type(KeyCode.T);

        assertThat(text(".header")).contains("Practice");
        assertThat(ShownBoard.of(all(".tile"), 3)).isEqualTo(stage).contains("16");
    }
}
