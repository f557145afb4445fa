package tilepeg.app.desktop.games.mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.learn.Round;
import tilepeg.app.learn.Task;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

class StepsTest extends WindowTest {
    private void hint() {
        chord(KeyCode.SHORTCUT, Keys.MAC ? KeyCode.J : KeyCode.H);
        awaitCoach();
    }

    private void openPuzzle() {
        start(
                MastermindDefinition.GAME,
                planned -> planned.library()
                        .attempts(MastermindDefinition.GAME)
                        .keep(Round.of(Round.Source.PUZZLES, List.of(Task.puzzle(Task.Kind.PUZZLE, 1600, "", 1)))));
        chord(KeyCode.SHORTCUT, KeyCode.DIGIT9);
        type(KeyCode.P);
        find(".peg-row:played");
    }

    private void followTheHints() {
        for (int asked = 0;
                asked < 60 && (asked == 0 || !text("#hint-card").contains("Every hole is settled"));
                asked++) {
            hint();
        }
    }

    @Test
    void theHintsOfAHardPuzzleLeadToItsCode() {
        openPuzzle();
        followTheHints();
        type(KeyCode.K);

        assertThat(text("#hint-card")).contains("Suppose that");
        typeText(all(".note:sure").stream()
                        .map(Node::getId)
                        .sorted()
                        .map(id -> id.substring(id.length() - 1))
                        .collect(Collectors.joining())
                + "\n");
        await(() -> !all(".banner").isEmpty() && text(".banner").contains("Solved!"));
    }

    @Test
    void aPuzzleThatWasGivenUpIsWalkedThroughFromEmptyNotes() {
        openPuzzle();
        click("#note-1-1");
        click("#solution");
        click("#show-the-steps");
        awaitCoach();

        assertThat(all(".step-conclusion")).hasSize(1);
        assertThat(all(".note:doubted")).isEmpty();
        followTheHints();
        assertThat(all(".note:sure")).hasSize(4);
        assertThat(all(".note:proposed")).isEmpty();
    }

    @Test
    void aTryAtAReviewsMomentIsToldTheFeedbackThatItWouldHaveGot() {
        open(Mastermind.start(1, Rules.CLASSIC, Rules.CLASSIC.parse("3456")));
        typeText("1122\n1122\n3456\n");
        awaitResult();
        click("#review");
        find(".verdict");
        type(KeyCode.ENTER);
        find("#solution");
        awaitCoach();
        typeText("1436\n");

        await(
                () -> text(".banner")
                        .contains(
                                "So there is no  | 1 | . Your guess went against that. Your guess would have got 2 black, 1 white"));
    }
}
