package tilepeg.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.text.Messages;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Twenty48;

class AccessTest extends WindowTest {
    @Test
    void tilesPegsFeedbackAndResultsAreSpoken() {
        open(Twenty48.start(1, Board.parse(". 8 16/32 64 128/256 512 1024")));
        type(KeyCode.LEFT);
        assertThat(all(".tile")).extracting(Node::getAccessibleText).contains("8 in row 1, column 1");
        assertThat(find(".result-card").getAccessibleText())
                .isEqualTo("You reached 1024: 0 points in 1 move. No move is left.");

        open(Mastermind.start(1, Rules.CLASSIC, Rules.CLASSIC.parse("1234")));
        typeText("1243\n");
        assertThat(find(".peg-row:played").getAccessibleText()).isEqualTo("Guess 1: 1243, 2 black, 2 white");
        assertThat(find("#colour-5"))
                .extracting(Node::getAccessibleRole, Node::getAccessibleText)
                .containsExactly(AccessibleRole.BUTTON, "Peg 5");
    }

    @Test
    void theMenuLeadsToASheetOfShortcuts() {
        open(Twenty48.start(42, 4));
        click("#menu");
        click("#menu-shortcuts");

        assertThat(text(".shortcut-list")).contains("Slide the tiles", "Z | Undo", "Q | Quit");
    }

    @Test
    void aButtonsTooltipGivesItsShortcut() {
        open(Twenty48.start(42, 4));
        click("#hint");
        assertThat(ask(() -> ((Button) find("#hint")).getTooltip().getText()))
                .isEqualTo("Hint (" + Keys.spelled(WindowActions.HINT.key()) + ")");
    }

    @Test
    void anUnforeseenFailureIsShownAndPlayGoesOn() {
        open(Twenty48.start(42, 4));
        Desktop.reportingTo(window, failure -> Messages.verbatim("see the log about " + failure.getMessage()))
                .uncaughtException(Thread.currentThread(), new IllegalStateException("this"));
        assertThat(text(".notice")).contains("See the log about this");

        type(KeyCode.LEFT);
        assertThat(lastLine()).contains("valid=yes");
    }
}
