package tilepeg.app.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilepeg.app.cli.Run;

class ResumeAndUndoTest {
    private static final String UNDO = "\025";
    private static final String REDO = "\022";

    @TempDir
    Path data;

    private List<List<String>> tiles(String keys, String... flags) {
        return Run.fed(
                        keys,
                        data,
                        Stream.concat(Stream.of("2048", "--text"), Stream.of(flags))
                                .toArray(String[]::new))
                .frames();
    }

    private static List<String> board(List<String> frame) {
        return frame.stream().filter(line -> line.startsWith(" ")).toList();
    }

    @Test
    void theNextStartCarriesOnAndCanUndoToTheFirstMoveAndRedoToTheLast() {
        List<List<String>> played = tiles("asd", "--seed", "42");
        List<List<String>> undone = tiles(UNDO.repeat(4));
        List<List<String>> redone = tiles(REDO.repeat(4));

        assertThat(undone.get(0).get(0)).isEqualTo("resumed: seed=42 size=4 max=8 moves=3 score=8");
        assertThat(undone.get(4).get(0)).isEqualTo("key=Ctrl+U valid=no action=undo max=4 moves=0 score=0");
        assertThat(board(undone.get(4))).isEqualTo(board(played.get(0)));
        assertThat(board(redone.get(4))).isEqualTo(board(played.get(3)));
    }

    @Test
    void anUndoCannotRerollTheNewTileAndADeadMoveDoesNotUseItUp() {
        List<List<String>> frames = tiles("a" + UNDO + "a", "--seed", "42");
        assertThat(frames.get(3)).isEqualTo(frames.get(1));

        frames = tiles("ad" + UNDO, "--seed", "1", "--board", ". 8 16/32 64 128/256 512 1024");
        assertThat(frames.get(2).get(0)).startsWith("key=D valid=no");
        assertThat(board(frames.get(3))).isEqualTo(board(frames.get(0)));
    }

    @Test
    void aNewMoveReplacesTheUndoneOnesInTheLibraryToo() {
        List<List<String>> played = tiles("asd" + UNDO + UNDO + "d", "--seed", "42");

        assertThat(board(tiles(REDO).get(1))).isEqualTo(board(played.get(6)));
    }

    @Test
    void aGameThatIsLostUndoneAndLostAgainCountsOnceWithItsUnaidedResult() {
        tiles("asdw".repeat(100) + UNDO + REDO, "--seed", "1", "--size", "3");

        assertThat(Run.in(data, "games", "--json").out())
                .containsOnlyOnce("\"id\"")
                .contains("\"status\":\"lost\"", "\"assisted\":true");
        assertThat(Run.in(data, "stats", "--json").out())
                .startsWith("{\"2048\":{\"played\":1,")
                .contains("\"unassisted\":{\"2048\":{\"played\":1,", "\"assisted\":{\"2048\":{\"played\":0,");
    }

    @Test
    void anUndoWithNothingToUndoIsNoHelp() {
        tiles(UNDO + "a" + REDO, "--seed", "42");

        assertThat(Run.in(data, "games", "--json").out()).contains("\"assisted\":false");
    }

    @Test
    void aSetupFlagLeavesTheUnfinishedGameInTheLibraryButAGameGivenUpIsNotResumed() {
        tiles("a", "--seed", "42");
        tiles("asdwry" + "asdw".repeat(200), "--seed", "2", "--size", "3");

        assertThat(tiles("").get(0).get(0)).startsWith("resumed: seed=42 ");
    }

    @Test
    void mastermindResumesWithItsGuesses() {
        Run.fed("1122\n", data, "mastermind", "--text", "--seed", "7");

        assertThat(Run.fed(UNDO + "\n", data, "mastermind", "--text").frames())
                .allSatisfy(frame -> assertThat(frame).endsWith(" 1  1122  0 black, 1 white"))
                .first()
                .satisfies(frame -> assertThat(frame).startsWith("resumed: seed=7 pegs=4 colours=6 guesses=10"));
    }

    @Test
    void anUndoTakesNoRecordBack() {
        tiles("asd" + UNDO.repeat(3) + "ry", "--seed", "42");

        assertThat(Run.in(data, "stats").out())
                .contains(
                        "2048: 1 played, 0 won, best score 8, best tile 8",
                        "unassisted: 0 played, 0 won, best score 8");
    }

    @Test
    void aWinIsAnnouncedOnceEvenIfItIsRedoneAfterTheNextStart() {
        tiles("a" + UNDO, "--board", "1024 1024 ./. . ./. . .");

        assertThat(tiles(REDO).get(1))
                .anyMatch(line -> line.contains("max=2048"))
                .noneMatch(line -> line.startsWith("reached"));
    }

    @Test
    void aGameWithNoMoveHidesNoOtherUnlessThePlayerHasJustRestarted() {
        tiles("a", "--seed", "42");
        tiles("", "--seed", "1");
        assertThat(tiles("").get(0).get(0)).startsWith("resumed: seed=42 ");
        tiles("asry", "--seed", "2");
        assertThat(tiles("").get(0).get(0))
                .startsWith("resumed: ")
                .contains("moves=0")
                .doesNotContain("seed=1 ");
    }

    @Test
    void aPracticeGameThatIsRestartedWithoutAMoveIsNotKept() {
        tiles("ry", "--board", "2048 . ./. . ./. . 2");
        assertThat(Run.in(data, "games", "--json").out())
                .containsOnlyOnce("\"id\"")
                .doesNotContain("practice", "won");
    }

    @Test
    void aReviewIsHelpToAGameInProgressAndToNoOther() {
        Run.fed("1122\n2663\n", data, "mastermind", "--text", "--seed", "7");
        Run.in(data, "review");
        Run.fed("1122\n", data, "mastermind", "--text", "--seed", "7");
        Run.in(data, "review");
        Run.fed("2663\n", data, "mastermind", "--text");
        assertThat(Run.in(data, "stats").out()).contains("unassisted: 1 won", "  assisted: 1 won");
    }
}
