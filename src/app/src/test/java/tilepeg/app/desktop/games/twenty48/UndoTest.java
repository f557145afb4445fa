package tilepeg.app.desktop.games.twenty48;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Random;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.games.twenty48.board.ShownBoard;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Twenty48;

class UndoTest extends WindowTest {
    @Test
    void theBannerFollowsTheBoardAcrossAWin() {
        open(Twenty48.start(1, Board.parse("1024 1024 ./. . ./. . .")));
        type(KeyCode.LEFT);
        chord(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(lastLine()).isEqualTo("key=Ctrl+Z valid=no action=undo max=1024 moves=0 score=0");
        assertThat(text(".banner")).doesNotContain("You made");

        chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
        assertThat(text(".banner")).contains("You made 2048!");
        assertThat(text("#best")).isEqualTo("Assisted best | 2,048");
        assertThat(lines).filteredOn(line -> line.startsWith("reached")).hasSize(1);
    }

    @Test
    void andAcrossALoss() {
        open(Twenty48.start(1, Board.parse(". 8 16/32 64 128/256 512 1024")));
        type(KeyCode.LEFT);
        awaitResult();
        click("#undo");
        assertThat(all(".result-card")).isEmpty();

        click("#redo");
        assertThat(text(".result-card")).contains("You reached 1024");
    }

    @Test
    void quickMovesUndosAndRedosLeaveNoGhostTile() throws InterruptedException {
        open(Twenty48.start(5, 4));
        KeyCode[][] chords = {
            {KeyCode.LEFT},
            {KeyCode.RIGHT},
            {KeyCode.UP},
            {KeyCode.DOWN},
            {KeyCode.SHORTCUT, KeyCode.Z},
            {KeyCode.SHORTCUT, KeyCode.Y}
        };
        hammer(new Random(2)
                .ints(200, 0, chords.length)
                .mapToObj(index -> chords[index])
                .toList());
        await(() -> lines.stream().filter(line -> line.startsWith("key=")).count() == 200);

        await(() ->
                ShownBoard.of(all(".tile"), 4).equals(tiles().position().board().toString()));
    }

    @Test
    void theWindowAnswersKeysWhileTheLibraryIsLocked() throws SQLException {
        open(Twenty48.start(42, 4));
        try (Connection lock = DriverManager.getConnection("jdbc:sqlite:" + dataFolder.resolve("library.db"))) {
            lock.createStatement().execute("BEGIN EXCLUSIVE");
            typeText("asd");

            assertThat(lastLine()).contains("moves=3");
            assertThat(text(".notice")).contains("locked");
        }
        await(() -> text(".notice").contains("Saving works again"));
    }
}
