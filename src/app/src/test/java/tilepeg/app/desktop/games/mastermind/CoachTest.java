package tilepeg.app.desktop.games.mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

class CoachTest extends WindowTest {
    private void openAgainst(String secret) {
        open(Mastermind.start(1, Rules.CLASSIC, Rules.CLASSIC.parse(secret)));
    }

    private void awaitBanner(String words) {
        await(() -> text(".banner").contains(words));
    }

    @Test
    void aStepIsToldInPegsAndNotedAndThenComesTheGuess() {
        openAgainst("3456");
        typeText("1122\n");

        click("#hint");
        click("#tell-me");
        assertThat(text("#hint-card")).contains("Row 1 scored nothing.", "So there is no  | 1 |  or  | 2");
        assertThat(all(".peg-row:lit")).hasSize(1);
        assertThat(all(".note:proposed")).hasSize(10);

        click("#note-it");
        assertThat(pegs().game().notes()).isEqualTo("0x1 0x2");
        assertThat(all(".note:proposed")).isEmpty();
        assertThat(all(".peg-place:crossed")).extracting(Node::getId).containsExactly("colour-1", "colour-2");

        click("#next-step");
        await(() -> text("#hint-card").contains("256 codes remain"));
        assertThat(text("#hint-card")).contains("Row 1 scored nothing.", "Hole 1 | 3 | 4 | 5 | 6");

        chord(KeyCode.SHORTCUT, Keys.MAC ? KeyCode.J : KeyCode.H);
        await(() -> text("#hint-card").contains("It has a 1 in 256 chance of winning. It t"));
        String best = text(".step-title").replaceAll("\\D", "");
        type(KeyCode.ENTER);

        assertThat(lines).anyMatch(line -> line.startsWith("guess=" + best + " "));
        assertThat(all("#hint-card")).isEmpty();
    }

    @Test
    void theAidMarksARowAndTheClueThatItContradicts() {
        openAgainst("3456");
        typeText("1122\n3455\n3555");
        assertThat(all(".peg-row:clash")).isEmpty();

        chord(KeyCode.SHORTCUT, KeyCode.K);
        assertThat(all(".peg-row:clash")).isEmpty();
        type(KeyCode.BACK_SPACE, KeyCode.DIGIT4);
        assertThat(all(".peg-row:clash")).hasSize(2);
        assertThat(text(".banner")).contains("Row 2 rules this code out", "2 black, 2 white");
    }

    @Test
    void theReviewOpensAtTheWorstGuessWhichCanBeTriedAgain() {
        openAgainst("3456");
        typeText("1122\n1122\n3456\n");
        awaitResult();
        click("#review");
        assertThat(text(".verdict")).contains("Guess 2", "Learnt nothing new", "You had played this");
        assertThat(all(".split-chart")).hasSize(2);
        assertThat(all(".peg-row:played")).hasSize(3);
        type(KeyCode.LEFT);
        assertThat(text(".verdict")).contains("Guess 1", "Nearly as good as  | 1 | 1 | 2 | 3");

        type(KeyCode.RIGHT, KeyCode.T);
        assertThat(text(".guesses-left")).isEqualTo("9 left");
        typeText("3456\n");
        assertThat(lastLine()).isEqualTo("won: guesses=2 secret=3456");
        assertThat(sessions.library()
                        .records(MastermindDefinition.GAME)
                        .overall()
                        .all()
                        .won())
                .isEqualTo(1);

        chord(KeyCode.SHORTCUT, KeyCode.L);
        click("#review");
        assertThat(text("#figures")).startsWith("Accuracy");
    }

    @Test
    void theCoachBreaksACodeThatThePlayerSets() {
        openAgainst("1111");
        click("#menu");
        click("#menu-make-a-code");
        typeText("6524\n");

        awaitBanner("The coach broke your code");
        assertThat(all(".peg-row:played")).hasSizeBetween(2, 6);
    }

    @Test
    void feedbackThatCannotBeTrueIsPutRightFromTheSecret() {
        openAgainst("1111");
        chord(KeyCode.SHORTCUT, KeyCode.U);
        type(KeyCode.ENTER);
        awaitBanner("What does this guess get?");
        type(KeyCode.ENTER);
        awaitBanner("What does this guess get?");
        typeText("bbbw\n");
        awaitBanner("No code fits row 2");
        typeText("4444\n");
        awaitBanner("Row 2 is wrong");
        assertThat(all(".peg-row:clash")).hasSize(1);
        type(KeyCode.ENTER);
        awaitBanner("What does this guess get?");
        assertThat(all(".peg-row:clash")).isEmpty();
    }
}
