package tilepeg.app.desktop.screens.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.games.twenty48.board.ShownBoard;
import tilepeg.app.desktop.input.Clipboards;
import tilepeg.app.desktop.window.Opening;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.session.Purpose;
import tilepeg.engine.twenty48.Twenty48;

class AnalysisTest extends WindowTest {
    private void paste(String text) {
        onFx(() -> Clipboards.put(text));
        chord(KeyCode.SHORTCUT, KeyCode.V);
    }

    private String copied() {
        chord(KeyCode.SHORTCUT, KeyCode.C);
        return ask(Clipboards::text);
    }

    @Test
    void aPastedBoardIsFollowedByHandAndIsStillThereAtTheNextStart() {
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.A);
        paste("[[2,2,0],[0,0,0],[0,0,8]]");
        find(".move-arrow");

        chord(KeyCode.SHORTCUT, KeyCode.F);
        type(KeyCode.LEFT, KeyCode.B, KeyCode.DIGIT4);
        assertThat(copied()).isEqualTo("4 . 4\n. . .\n8 . .");

        type(KeyCode.BACK_SPACE, KeyCode.DOWN, KeyCode.A, KeyCode.PAGE_UP);
        assertThat(text(".move-list")).contains("1. left, then a 4 in row 1, column 3", "1. down, then a 2");
        paste("2 3 4");
        assertThat(text("#remark")).contains("The clipboard cannot be read");

        startAt(new Opening.Analyse(Optional.empty(), Optional.empty()), planned -> {});
        assertThat(copied()).isEqualTo("4 . 4\n. . .\n8 . .");
        assertThat(sessions.library().catalogue().entries()).isEmpty();
    }

    @Test
    void aBoardIsSetUpByMouseAndPlayedAsPractice() {
        openHome();
        click("#analyse");
        click("#palette-0");
        click("#palette-64");
        click("#done");
        click("#play-from-here");

        assertThat(text(".header")).contains("Practice");
        assertThat(ShownBoard.of(all(".tile"), 4)).isEqualTo(". 64 . ./. . . ./. . . ./. . . .");

        // A game that counted would take the place of the one in progress.
        typeText("ary");
        assertThat(text(".header")).contains("Practice");
        chord(KeyCode.SHORTCUT, KeyCode.N);
        click("5×5");
        click("#start");
        type(KeyCode.Y);
        assertThat(text(".header")).contains("Practice");
        assertThat(sessions.library().catalogue().entries())
                .allMatch(entry -> entry.purpose() instanceof Purpose.Practice);
    }

    @Test
    void analysingAGameMarksItAndLeavesItAsItWas() {
        open(Twenty48.start(1, 3));
        typeText("asd");
        Twenty48 before = tiles().position();

        chord(KeyCode.SHORTCUT, KeyCode.X);
        click("#go-on");
        typeText("wasd");
        chord(KeyCode.SHORTCUT, KeyCode.B);

        assertThat(text(".header")).contains("2048", "Assisted");
        assertThat(tiles().position()).isEqualTo(before);
    }

    @Test
    void rowsThatClashAreLitUntilOneIsCorrected() {
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.A);
        chord(KeyCode.SHORTCUT, KeyCode.G);
        paste("RRYB = 0, 0");
        find("81 codes remain");

        typeText("1456bbbb\n");
        await(() -> all(".peg-row:clash").size() == 2);
        type(KeyCode.UP, KeyCode.UP, KeyCode.B, KeyCode.ENTER);

        find("1 code remains");
        assertThat(copied()).isEqualTo("1123=1,0 1456=4,0");
    }

    @Test
    void aRiddleIsSolvedWithItsStepsFromEitherBoardAndLeavesTheSetupAsItWas() {
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.A);
        paste("""
   Can you open the lock?
   1 4 7 One digit is right but in the wrong place
   1 8 9 One digit is right and in its place
   9 6 4 Two digits are right but in the wrong place
   5 2 3 All digits are wrong
   2 8 6 One digit is right but in the wrong place
   """);

        find("1 code remains");
        assertThat(text("#remark")).isEqualTo("Read 5 rows. The code has 3 pegs, out of 0 to 9.");
        assertThat(text("#solution")).contains("1. Row 4 scored nothing.");

        paste("1122=0,0");
        find("256 codes remain");
    }

    @Test
    void pegsCarryThePlayersOwnDigitsAndAreTypedWithThem() {
        startAt(new Opening.Analyse(Optional.of(MastermindDefinition.GAME), Optional.empty()), planned -> {});
        paste("[2, 0, 5, 3] -> 1 Black 1 White");
        typeText("06011\n");
        assertThat(copied()).isEqualTo("2053=1,1 0011=0,0");

        startAt(new Opening.Analyse(Optional.empty(), Optional.empty()), planned -> {});
        assertThat(text(".palette").replaceAll("\\D", "")).isEqualTo("012345");
        paste("1122=0,0");
        assertThat(text(".palette").replaceAll("\\D", "")).isEqualTo("123456");
    }

    @Test
    void ofTwoReadingsThePlayerChooses() {
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.A);
        paste("1122=2B");
        assertThat(text("#reading-0")).contains("2 black");
        click("#reading-1");
        assertThat(copied()).isEqualTo("1122=0,2");

        paste("2 2 0\n0 0 0\n0 0 0\nand then\n4 0 0\n0 0 0\n1024 0 2");
        click("#reading-1");
        assertThat(copied()).isEqualTo("4 . .\n. . .\n1024 . 2");
    }

    @Test
    void aCorrectionKeepsTheRowThatIsBeingFilled() {
        startAt(new Opening.Analyse(Optional.of(MastermindDefinition.GAME), Optional.empty()), planned -> {});
        typeText("1123\n45");

        type(KeyCode.UP, KeyCode.B, KeyCode.ENTER);
        typeText("66\n");

        assertThat(copied()).isEqualTo("1123=1,0 4566=0,0");
    }

    @Test
    void theNumberPadStillMovesWhereTilesArePlacedByHand() {
        openHome();
        onFx(() -> window.shell().preferences().moveKeys().set(MoveKeys.NUMBER_PAD));
        chord(KeyCode.SHORTCUT, KeyCode.A);
        paste("[[0,0,8],[0,0,0],[0,0,0]]");
        chord(KeyCode.SHORTCUT, KeyCode.F);

        type(KeyCode.NUMPAD4, KeyCode.NUMPAD4);

        assertThat(copied()).isEqualTo("8 4 .\n. . .\n. . .");
    }

    @Test
    void escClosesASheetAndDoesNothingBeneathIt() {
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.A);
        chord(KeyCode.SHORTCUT, KeyCode.N);
        find(".sheet-card");

        type(KeyCode.ESCAPE);

        assertThat(all(".sheet-card")).isEmpty();
        assertThat(all("#done")).hasSize(1);
    }

    @Test
    void whatIsPastedGoesToItsOwnGamesBoardWhereThePageKeysReachAllOfTheAdvice() {
        openHome();
        resize(360, 640);
        chord(KeyCode.SHORTCUT, KeyCode.A);

        paste("red red yellow yellow: 1 black, 0 white");
        Node advice = find(".findings");
        await(() -> advice.lookup(".button") != null);
        settle();
        double top = ask(() -> centre(advice).getY());
        type(KeyCode.PAGE_DOWN);
        assertThat(ask(() -> centre(advice).getY())).isLessThan(top);
        type(KeyCode.PAGE_UP);
        assertThat(ask(() -> centre(advice).getY())).isEqualTo(top);

        paste("[[2,2,0],[0,0,0],[0,0,8]]");
        assertThat(copied()).isEqualTo("2 2 .\n. . .\n. . 8");
    }

    @Test
    void anAnalysisThatAGameHasReplacedCanBeOpenedAtTheNextStart() {
        open(Twenty48.start(1, 4));
        typeText("asd");
        chord(KeyCode.SHORTCUT, KeyCode.A);
        paste("[[2,2,0],[0,0,0],[0,0,8]]");
        typeText("asdw");
        String built = copied();
        chord(KeyCode.SHORTCUT, KeyCode.DIGIT1);
        chord(KeyCode.SHORTCUT, KeyCode.X);
        click("#go-on");
        assertThat(copied()).isNotEqualTo(built);

        startAt(new Opening.Analyse(Optional.empty(), Optional.empty()), planned -> {});
        chord(KeyCode.SHORTCUT, KeyCode.O);
        assertThat(text("#earlier-0")).endsWith("4 moves");
        click("#earlier-0");
        assertThat(copied()).isEqualTo(built);
    }

    @Test
    void eachMoveHasItsChanceAndTheBestLineIsSteppedThrough() {
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.A);
        paste("2 8 4 ./16 32 2 8/4 64 16 2/256 128 8 32");
        await(() -> text(".hint-panel").contains("An expert's chance of making a 512."));
        assertThat(text(".hint-moves")).containsPattern("Right.*\\d%");

        type(KeyCode.B);
        await(() -> text("#remark").contains("The coach has played"));
        String first = copied();
        type(KeyCode.SPACE);

        assertThat(List.of(first, copied()))
                .doesNotHaveDuplicates()
                .doesNotContain("2 8 4 .\n16 32 2 8\n4 64 16 2\n256 128 8 32");
    }

    @Test
    void aSmallBoardBecomesExactAndIsTurnedAndMirroredWithItsMoves() {
        openHome();
        chord(KeyCode.SHORTCUT, KeyCode.A);
        paste("16 8 4/2 . 2");
        click("#size-and-odds");
        click("One in ten");
        click("#start");
        await(() -> text(".hint-panel").contains("Exact: chance of the next 32, and cost."));

        type(KeyCode.LEFT, KeyCode.T, KeyCode.M, KeyCode.BACK_SPACE);

        assertThat(copied()).isEqualTo("16 2\n8 .\n4 2");
        assertThat(text(".move-list")).contains("1. up");
        assertThat(text("#size-and-odds")).contains("3×2, 10% fours");
    }
}
