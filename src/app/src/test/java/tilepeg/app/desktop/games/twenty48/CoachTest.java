package tilepeg.app.desktop.games.twenty48;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tilepeg.app.cli.Run;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.games.twenty48.board.ShownBoard;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.input.Key;
import tilepeg.app.session.Command;
import tilepeg.app.session.Purpose;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

class CoachTest extends WindowTest {
    /** Right loses at once, where up and down merge the two 64s. */
    private static final String CROSSROADS = "8 16 32 8/16 32 64 16/64 8 128 64/64 16 32 .";

    @Test
    void aHintPointsTheWayAndGivesDangersAndAReasonUntilTheNextMove() {
        open(Twenty48.start(1, Board.parse(CROSSROADS)));
        click("#hint");

        find("100% danger");
        assertThat(text(".hint-panel"))
                .contains("blocked", "Going down merges two 64s", "Level: Steady. A hint counts as help.");
        assertThat(ask(find(".move-arrow")::getAccessibleText)).isIn("Best move: up", "Best move: down");
        assertThat(tiles().game().assisted()).isTrue();
        type(KeyCode.DOWN);
        assertThat(all(".hint-panel")).isEmpty();
        assertThat(all(".move-arrow")).isEmpty();
    }

    @Test
    void aHintSaysWhatTheMoveIsForAndOnRequestWhatFollows() {
        open(Twenty48.start(1, Board.parse(". . . ./. . 2 ./4 8 2 ./1024 1024 16 4")));

        chord(KeyCode.SHORTCUT, KeyCode.H);
        assertThat(text(".hint-panel")).contains("Going left merges two 1024s into one 2048.");
        assertThat(all(".board-mark")).hasSize(2);

        chord(KeyCode.SHORTCUT, KeyCode.H);
        await(() -> text(".hint-panel").contains("Then: Going "));
        click("#next-moves");
        assertThat(text(".hint-panel")).contains("weaker").doesNotContain("danger", "Then: ");
    }

    @Test
    void waitShowsWhatAMoveWouldLeaveAndPrintsItsOwnLine() {
        open(Twenty48.start(1, Board.parse(CROSSROADS)));
        type(KeyCode.F7);
        awaitCoach();

        type(KeyCode.RIGHT);
        assertThat(text(".wait-card")).contains("Wait: right?", "leaves nothing to merge", "This counts as help.");
        assertThat(lastLine()).isEqualTo("key=Right valid=no wait=right max=128 moves=0 score=0");

        type(KeyCode.RIGHT);
        assertThat(lastLine()).startsWith("game over");
    }

    @Test
    void aReviewLeadsWithHowTheGameWasPlayedAndOffersWait() {
        Run.fed("asdw".repeat(200), dataFolder, "2048", "--text", "--seed", "1");
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.L);
        click("#review");

        assertThat(text(".verdict")).contains("How to begin", "bottom left corner");
        assertThat(text(".skill-bars")).contains("Keep room", "Three keys");
        assertThat(text(".skill:next")).startsWith("Three keys");
        click("#wait");
        await(() -> "true".equals(sessions.library().settings().all().get("wait")));

        click(".board-picture");
        assertThat(text(".board-pictures")).contains("Before the move", "Played: ", "Better: ");
    }

    @Test
    void thePageKeysScrollAReviewsCardThoughItsListIsLongToo() {
        Run.fed("asdw".repeat(200), dataFolder, "2048", "--text", "--seed", "1");
        openHome();
        resize(1000, 600);
        chord(KeyCode.SHORTCUT, KeyCode.L);
        click("#review");
        await(() -> text("#stopRoom").contains("No move is left"));
        Node card = find(".verdict");
        settle();
        double before = ask(() -> centre(card).getY());

        type(KeyCode.PAGE_DOWN);

        assertThat(ask(() -> centre(card).getY())).isLessThan(before);
    }

    @Test
    void hintsCanBeLeftOnAndSayWhenTheyAreRough() {
        open(Twenty48.start(1, 5));
        chord(KeyCode.SHORTCUT, KeyCode.K);
        // Whichever hint comes first says that it marks the game, in the place of the note on its figures.
        find(".move-arrow");
        typeText("asd");

        find(".move-arrow");
        assertThat(text(".hint-panel")).contains("A rough guide");
        assertThat(lastLine()).contains("moves=3");
    }

    @Test
    void autoplayPlaysUntilAMoveKey() {
        open(Twenty48.start(1, 4));
        click("#auto");
        assertThat(text(".banner")).contains("Autoplay: slow");
        click("#speed");
        click("#speed");
        await(() -> tiles().position().moves() > 60);
        type(KeyCode.LEFT);

        await(() ->
                ShownBoard.of(all(".tile"), 4).equals(tiles().position().board().toString()));
        assertThat(lines.get(1)).startsWith("key=Auto valid=yes");
        assertThat(lastLine()).startsWith("key=Left");
        assertThat(all("#stop")).isEmpty();
        assertThat(tiles().game().assisted()).isTrue();
    }

    @Test
    void aPlayerWhoLostSeesTheMoveThatLostAndPlaysItAgain() {
        open(Twenty48.start(1, Board.parse(CROSSROADS)));
        resize(414, 800);
        type(KeyCode.RIGHT);
        awaitResult();
        click("#review");
        assertThat(text(".verdict")).contains("Move 1", "Risked a dead end", "Next time: ");
        assertThat(text(".board-pictures")).contains("Before the move", "Played: right | 100% danger", "Better: ");
        assertThat(all(".chance-dot")).hasSize(1);
        click("#show-the-line");
        await(() -> text(".board-pictures").matches("Game: right . Game over.*Coach: .*"));
        type(KeyCode.END);
        assertThat(text(".verdict")).contains("No move is left", "took the last free cell");

        type(KeyCode.T);
        await(() -> ShownBoard.of(all(".tile"), 4).equals(CROSSROADS));
        assertThat(text(".header")).contains("Practice");
    }

    @Test
    void tryingAgainLeavesTheRealGameAloneAndBackLeadsToTheReview() {
        open(Twenty48.start(1, 3));
        typeText("asdw");
        chord(KeyCode.SHORTCUT, KeyCode.L);
        click("#review");
        click("#go-on");
        click("#try-again");
        assertThat(sessions.library().catalogue().entries()).hasSize(1);

        typeText("asdwasdw");
        assertThat(lastLine()).startsWith("key=W");
        chord(KeyCode.SHORTCUT, KeyCode.B);
        find(".verdict");

        assertThat(sessions.library().catalogue().entries()).hasSize(2);
        int moves = tiles().position().moves();
        start(Twenty48Definition.GAME, planned -> {});
        assertThat(tiles().game().purpose()).isEqualTo(new Purpose.Play());
        assertThat(tiles().position().moves()).isEqualTo(moves).isLessThan(5);
    }

    @Test
    void progressChartsAccuracyOnceGamesHaveBeenReviewedInTheBackground() {
        Run.fed("asdw".repeat(200), dataFolder, "2048", "--text", "--seed", "1");
        Run.fed("asdw".repeat(200), dataFolder, "2048", "--text", "--seed", "2");
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.T);

        await(() -> all(".trend").size() == 2);
        assertThat(text(".skill-bars")).contains("Keep room");
    }

    @Test
    void autoplayStopsUnderTheMenuAndNoDragMovesUnderAQuestion() {
        open(Twenty48.start(1, 5));
        click("#auto");
        click("#menu");
        assertThat(all("#stop")).isEmpty();

        type(KeyCode.R);
        onFx(() -> tiles().send(new Command.Play<>(Direction.LEFT), Key.DRAG));
        assertThat(lastLine()).isEqualTo("key=Drag valid=no ignored");
    }
}
