package tilepeg.app.desktop.screens.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.games.twenty48.board.ShownBoard;
import tilepeg.app.desktop.input.Clipboards;
import tilepeg.app.session.Command;
import tilepeg.app.session.Purpose;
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
        return ask(() -> ShownBoard.of(
                all(".tile").stream()
                        .filter(tile -> all(".aside").stream()
                                .flatMap(WindowTest::descendants)
                                .noneMatch(tile::equals))
                        .toList(),
                4));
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
        find("1 due");
        type(KeyCode.M);
        answerBadly();
        assertThat(shownBoard()).isNotEqualTo(CROSSROADS);
        chord(KeyCode.SHORTCUT, KeyCode.S);
        find("The solution");
        type(KeyCode.ENTER, KeyCode.ENTER);
        find(Words.of("learn.mistakes.none"));

        clock = Clock.offset(clock, Duration.ofDays(1));
        openHome();
        find("One of your mistakes is waiting for another try.");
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
        chord(KeyCode.SHORTCUT, KeyCode.G);
        type(KeyCode.P);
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
        assertThat(all(".star:earned")).hasSize(3);
        click("#share");
        type(KeyCode.ESCAPE);
        chord(KeyCode.SHORTCUT, KeyCode.DIGIT8);
        await(() -> text(".today").contains("The coach took"));
        assertThat(text(".today")).contains("1 day in a row", "Under par", "1 guess");
        assertThat(all(".day-mark"))
                .extracting(mark -> mark.getStyleClass().contains("played"))
                .containsExactly(false, false, false, false, false, false, true);
        assertThat(ask(Clipboards::text))
                .startsWith("Tilepeg Mastermind, 2026-03-05\n1 guess ⭐⭐⭐")
                .contains("🟩🟩🟩🟩\nTP-")
                .doesNotContain(start.secret().toString());

        chord(KeyCode.SHORTCUT, KeyCode.DIGIT0);
        find("Still to finish today: 2048.");
        chord(KeyCode.SHORTCUT, KeyCode.V);
        find("Challenge: beat 1 guess");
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

    @Test
    void anEarlierDayCanBeCaughtUpOnButMendsNoStreak() {
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.DIGIT8);
        type(KeyCode.RIGHT, KeyCode.LEFT, KeyCode.DIGIT1);
        assertThat(tiles().game().purpose()).isEqualTo(new Purpose.Daily(LocalDate.of(2026, 3, 4)));
        while (!tiles().position().isOver()) {
            typeText("asdw".repeat(10));
        }
        awaitResult();
        click("#today");

        await(() -> text(".today").contains("Novice"));
        assertThat(text(".today"))
                .contains("does not repair a streak", "You reached", "Reach 512 for a star.", "You")
                .doesNotContain("in a row", "Expert");
        assertThat(all(".day-mark"))
                .filteredOn(mark -> mark.getStyleClass().contains("caught-up"))
                .hasSize(1);
        type(KeyCode.DIGIT6);
        find("Puzzle of the day");
        find(".goal-card");
        chord(KeyCode.SHORTCUT, KeyCode.S);
        find("The solution");
        type(KeyCode.ESCAPE);
        find("You saw the solution");
        type(KeyCode.RIGHT);
        await(() -> all("You saw the solution").isEmpty());
    }
}
