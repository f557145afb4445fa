package tilepeg.app.desktop.screens.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.games.twenty48.board.ShownBoard;
import tilepeg.app.desktop.input.Clipboards;
import tilepeg.app.session.Command;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Stamp;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

class LearningLoopTest extends WindowTest {
    /** Right loses at once, and so does up soon after. Down is much safer. */
    private static final String CROSSROADS = "8 16 32 8/16 32 64 16/64 8 128 64/64 16 32 .";

    private String shownBoard() {
        return ask(() -> ShownBoard.of(all(".tile"), 4));
    }

    private List<Stamp.Author> authors() {
        return tiles().game().history().stampsFrom(0).stream()
                .map(Stamp::author)
                .toList();
    }

    private void answerBadly() {
        find("Your move");
        Board shown = Board.parse(shownBoard());
        Direction fatal = shown.legalMoves().stream()
                .filter(move -> shown.slid(move).orElseThrow().points() == 0)
                .findFirst()
                .orElseThrow();
        type(KeyCode.valueOf(fatal.name()));
        find("There is a better move");
    }

    @Test
    void aPlayerLosesReviewsLearnsAndMeetsTheDrillAgainTheNextDay() {
        open(Twenty48.start(1, Board.parse(CROSSROADS)));
        type(KeyCode.RIGHT);
        awaitResult();
        click("#review");
        find(".verdict");

        click("#learn");
        find("Your move");
        type(KeyCode.DOWN);
        find("Good");
        type(KeyCode.ENTER);
        assertThat(text(".result-card")).contains("1 of 1 right");
        type(KeyCode.ENTER);
        find(".verdict");
        assertThat(sessions.library().catalogue().entries()).hasSize(1);

        chord(KeyCode.SHORTCUT, KeyCode.DIGIT9);
        find("1 position from your own games is due.");
        type(KeyCode.DIGIT1);
        answerBadly();
        assertThat(shownBoard()).isNotEqualTo(CROSSROADS);
        chord(KeyCode.SHORTCUT, KeyCode.S);
        find("The solution");
        type(KeyCode.ENTER, KeyCode.ENTER);
        find("None of your own positions is due. A round now has new ones.");

        clock = Clock.offset(clock, Duration.ofDays(1));
        openHome();
        find("1 position from your own games is due.");
        chord(KeyCode.SHORTCUT, KeyCode.T);
        click("#drill-dead-end");
        find("A slip to avoid: Risked a dead end");
    }

    @Test
    void aBlockedMoveIsExplainedAndAMissedDrillCanBeTriedAgain() {
        open(Twenty48.start(1, Board.parse(CROSSROADS)));
        type(KeyCode.RIGHT);
        awaitResult();
        click("#review");
        find(".verdict");
        click("#learn");
        find("Your move");
        type(KeyCode.LEFT);
        find("No tile can move left.");
        type(KeyCode.RIGHT);
        find("There is a better move");
        assertThat(shownBoard()).isEqualTo(CROSSROADS);
        chord(KeyCode.SHORTCUT, KeyCode.S);
        find("The solution");
        type(KeyCode.ENTER);
        assertThat(text(".result-card")).contains("0 of 1 right", "Try again");

        type(KeyCode.R);
        find("Your move");
        type(KeyCode.DOWN);
        find("Good");
        type(KeyCode.ENTER);
        assertThat(text(".result-card")).contains("1 of 1 right").doesNotContain("Try again");
    }

    @Test
    void aPuzzleSaysWhyARowIsRefusedUntilItIsChanged() {
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.DIGIT9);
        click("#puzzle-1");
        find(Words.of("puzzle.ask"));
        typeText("1\n");
        assertThat(text("#banner")).contains("Hole 2 is empty");
        typeText("2");
        find(Words.of("puzzle.ask"));
    }

    @Test
    void theReviewDoesNotBlameThePlayerForAutoplaysMove() {
        open(Twenty48.start(1, Board.parse(CROSSROADS)));
        onFx(() -> tiles().send(new Command.Play<>(Direction.RIGHT, Stamp.Author.COACH)));
        awaitResult();
        click("#review");
        assertThat(text(".verdict")).contains("Move 1 (autoplay)").doesNotContain("Next time");
        find(Words.of("review.autoplay"));
    }

    @Test
    void todaysResultIsSetBesideTheCoachsAndItsCodeStartsTheSameDeal() {
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.DIGIT8);
        type(KeyCode.DIGIT2);
        Mastermind start = pegs().position();
        assertThat(text(".header")).contains("Daily");
        typeText(start.secret() + "\n");
        awaitResult();
        click("#today");
        await(() -> all(".today").size() == 1 && all("Coach: still playing").isEmpty());

        click("#copy-mastermind");
        assertThat(text(".today")).contains("1 day in a row", "You: 1 guess", "Coach: ");
        assertThat(all(".day-mark"))
                .extracting(mark -> mark.getStyleClass().contains("played"))
                .containsExactly(false, false, false, false, false, false, true);
        assertThat(ask(Clipboards::text))
                .startsWith("Tilepeg Mastermind, 2026-03-05\nMe: 1 guess.")
                .contains("●●●●\nTP-")
                .doesNotContain(start.secret().toString());

        chord(KeyCode.SHORTCUT, KeyCode.DIGIT0);
        find("Still to finish today: 2048.");
        chord(KeyCode.SHORTCUT, KeyCode.V);
        find("To beat: 1 guess");
        assertThat(pegs().position()).isEqualTo(start);
    }

    @Test
    void eachMoveHasItsAuthor() {
        open(Twenty48.start(1, 5));
        typeText("a");
        click("#auto");
        await(() -> tiles().position().moves() > 1);
        click("#stop");

        assertThat(authors()).first().isEqualTo(Stamp.Author.PLAYER);
        assertThat(authors().stream().skip(1)).containsOnly(Stamp.Author.COACH);

        onFx(() -> tiles().send(new Command.Seek<>(2)));
        onFx(() -> tiles().send(new Command.Play<>(
                tiles().position().board().legalMoves().get(0))));
        assertThat(authors()).containsExactly(Stamp.Author.PLAYER, Stamp.Author.COACH, Stamp.Author.PLAYER);
    }

    @Test
    void theFocusIsInViewOnComingBack() {
        openHome();
        resize(360, 640);
        chord(KeyCode.SHORTCUT, KeyCode.DIGIT9);
        ScrollPane list = (ScrollPane) find(".scroll-pane");
        onFx(() -> list.setVvalue(1));

        chord(KeyCode.SHORTCUT, KeyCode.DIGIT0);
        chord(KeyCode.SHORTCUT, KeyCode.DIGIT9);

        assertThat(ask(() -> centre(stage.getScene().getFocusOwner()).getY()))
                .isBetween(ask(() -> list.localToScreen(0, 0).getY()), 640.0);
    }
}
