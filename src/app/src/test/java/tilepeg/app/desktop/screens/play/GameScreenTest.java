package tilepeg.app.desktop.screens.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.cli.Run;
import tilepeg.app.daily.Challenge;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.input.Clipboards;
import tilepeg.app.desktop.motion.Pace;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.text.Language;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Twenty48;

class GameScreenTest extends WindowTest {
    @Test
    void tabIsPrintedAndReachesTheButtonsAndAMoveTakesTheKeysBack() {
        open(Twenty48.start(42, 4));
        Twenty48 start = tiles().position();
        while (!"hint".equals(ask(() -> stage.getScene().getFocusOwner().getId())) && lines.size() < 30) {
            type(KeyCode.TAB);
            assertThat(lastLine()).isEqualTo("key=Tab valid=no ignored");
        }
        assertThat(tiles().position()).isEqualTo(start);

        type(KeyCode.SPACE);
        find(".hint-panel");
        type(KeyCode.LEFT);
        assertThat(lastLine()).startsWith("key=Left valid=yes");
        type(KeyCode.ENTER);
        awaitCoach();
        assertThat(all(".hint-panel")).isEmpty();
    }

    @Test
    void tabInAnAlertGoesToCancelAndEnterThenSaysNo() {
        open(Twenty48.start(42, 4));
        type(KeyCode.LEFT, KeyCode.R, KeyCode.TAB);
        assertThat(all(".button:pointed-at")).extracting(Node::getId).containsExactly("cancel");

        type(KeyCode.ENTER);
        assertThat(lastLine()).isEqualTo("key=Enter valid=no answer=no");
        type(KeyCode.R, KeyCode.ENTER);
        assertThat(lastLine()).startsWith("new game: ");
    }

    @Test
    void anEndingStaysInViewWhateverKeyComes() {
        open(Twenty48.start(1, Board.parse("8 16 32 8/16 32 64 16/64 8 128 64/64 16 32 .")));
        type(KeyCode.RIGHT);
        awaitResult();
        typeText("a\n");

        find(".verdict");
    }

    @Test
    void aLateHintOnAPhoneLeavesEveryPlayedRowInView() {
        open(Mastermind.start(7, Rules.CLASSIC));
        resize(414, 896);
        typeText("1111\n".repeat(8));
        click("#hint");
        Node hint = find("#hint-card");
        settle();

        double top = ask(() -> hint.localToScreen(0, 0).getY());
        double secret = ask(() -> centre(find(".secret-row")).getY());
        assertThat(List.of(find(".peg-row:played"), find(".peg-row:current")))
                .allSatisfy(row -> assertThat(ask(() -> centre(row).getY())).isStrictlyBetween(secret, top));
    }

    @Test
    void theSmallestBoardHasNoTileBelowTwoOnItsWay() {
        open(Twenty48.start(1, 2));

        assertThat(text(".milestones")).isEqualTo("2 | 4 | 8 | 16");
    }

    @Test
    void aClickedButtonKeepsNoKey() {
        open(Twenty48.start(42, 4));
        type(KeyCode.LEFT, KeyCode.DOWN);
        click("#undo");
        type(KeyCode.ENTER, KeyCode.SPACE);

        assertThat(tiles().position().moves()).isEqualTo(1);
    }

    @Test
    void aGamesMenuIsShortAndLeavesOutWhatHasAButton() {
        open(Twenty48.start(42, 4));
        resize(414, 896);
        assertThat(all(".place-bar")).isEmpty();
        click("#menu");
        assertThat(all(".menu-row"))
                .extracting(Node::getId)
                .hasSizeLessThan(9)
                .contains("menu-new-game", "menu-auto", "menu-quit")
                .doesNotContain("menu-restart", "menu-library");

        type(KeyCode.ESCAPE);
        click("#back");
        assertThat(text(".place-bar")).isEqualTo("Home | Today | Learn | Progress | More");
        click("#menu");
        assertThat(all(".menu-row")).extracting(Node::getId).contains("menu-analyse", "menu-library", "menu-settings");
    }

    @Test
    void aChallengeSaysWhoWonAndEnterSharesIt() {
        Mastermind start = Mastermind.start(1, Rules.CLASSIC);
        start(
                MastermindDefinition.GAME,
                planned -> planned.of(MastermindDefinition.GAME).plan(Game.begin(start, new Purpose.Challenge(5))));
        typeText(start.secret() + "\n");
        awaitResult();
        assertThat(text(".result-card"))
                .contains("You win the challenge!", "You: 1 guess. Your friend: 5 guesses.", "Share");

        type(KeyCode.ENTER);
        String shared = ask(Clipboards::text);
        assertThat(shared).startsWith("Tilepeg Mastermind challenge: 1 guess\nTP-");
        assertThat(Challenge.read(shared).score()).isEqualTo(1);
    }

    @Test
    void anEndingIsSetAgainstParAndTheBestAndEnterReviewsIt() {
        Run.fed("1111\n1122\n2663\n", dataFolder, "mastermind", "--text", "--seed", "7");
        open(Mastermind.start(7, Rules.CLASSIC));
        typeText("1111\n2663\n");
        awaitResult();
        assertThat(text(".result-card")).contains("It took 2 guesses. Par is 5.", "A new best! It was 3 guesses.");

        type(KeyCode.ENTER);
        find(".verdict");
    }

    @Test
    void reachingTheGoalIsAnEventThatTakesNoKey() {
        open(Twenty48.start(1, Board.parse("1024 1024 . ./. . . ./. . . ./. . . .")));
        onFx(() -> window.shell().preferences().pace().set(Pace.FAST));
        type(KeyCode.LEFT, KeyCode.RIGHT);

        assertThat(ask(() -> stage.getScene().lookup(".triumph"))).isNotNull();
        assertThat(lastLine()).startsWith("key=Right valid=yes");
        assertThat(text(".banner")).contains("You made 2048!", "A win in 1 move");
        await(() -> all(".triumph").isEmpty());
    }

    @Test
    void analyseOpensOnTheGameThatWasPlayed() {
        Run.fed("1111\n", dataFolder, "mastermind", "--text", "--seed", "7");
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.A);
        find(".peg-board");

        chord(KeyCode.SHORTCUT, KeyCode.DIGIT1);
        chord(KeyCode.SHORTCUT, KeyCode.DIGIT0);
        chord(KeyCode.SHORTCUT, KeyCode.A);
        find(".tile-palette");
    }

    @Test
    void anEarlyReviewIsIgnoredWithAWordOnWhatToDoInstead() {
        open(Twenty48.start(42, 4));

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
        assertThat(text(".result-card")).contains("The code-maker wins", "Out of guesses.");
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
