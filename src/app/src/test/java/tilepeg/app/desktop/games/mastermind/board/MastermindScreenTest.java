package tilepeg.app.desktop.games.mastermind.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilepeg.app.cli.Run;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.session.definition.Totals;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Draft;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

class MastermindScreenTest extends WindowTest {
    private void openAgainst(String secret) {
        open(Mastermind.start(1, Rules.CLASSIC, Rules.CLASSIC.parse(secret)));
    }

    private String currentRow() {
        return ask(() -> digits(all(".peg-row:current").get(0)));
    }

    private static String digits(Node row) {
        return ((PegRow) row)
                .holes().stream()
                        .map(hole -> hole.colour() <= Draft.EMPTY ? "." : String.valueOf(Code.digitOf(hole.colour())))
                        .collect(Collectors.joining());
    }

    private PegView hole(int index) {
        return ((PegRow) find(".peg-row:current")).holes().get(index);
    }

    @Test
    void aWinByMouseAloneAndALossByKeyboardAloneAreCountedAtTheNextStart() {
        openHome();
        click("#play-mastermind");
        for (char digit : lastLine().substring("secret=".length()).toCharArray()) {
            click("#colour-" + digit);
        }
        click("#submit");
        assertThat(lastLine()).isEqualTo("won: guesses=1 secret=2663");
        assertThat(text(".result-card")).contains("You broke the code!");
        awaitResult();
        click("#play-again");

        for (int guess = 0; guess < 10; guess++) {
            typeText("1111\n");
        }
        String secret = pegs().position().secret().toString();
        assertThat(lastLine()).isEqualTo("lost: secret=" + secret);
        await(() -> all(".peg-covered").isEmpty());
        assertThat(ask(() -> digits(find(".secret-row")))).isEqualTo(secret);
        assertThat(alertIsOpen()).isFalse();

        openHome();
        assertThat(text("#card-mastermind")).contains("Won | 1 | Lost | 1");
        assertThat(Run.in(dataFolder, "stats", "--json").out()).contains("\"mastermind\":{\"won\":1,\"lost\":1");
    }

    @Test
    void theCoveredCodeIsNotOnTheScreen() {
        openAgainst("1234");

        assertThat(ask(() -> digits(find(".secret-row")))).isEqualTo("....");
        assertThat(lines).containsExactly("new game: seed=1 pegs=4 colours=6 guesses=10", "secret=1234");
    }

    @Test
    void anIncompleteRowSaysWhyAndUsesNoTurn() {
        openAgainst("1234");
        typeText("12\n");

        assertThat(text(".banner")).contains("Hole 3 is empty");
        assertThat(text(".guesses-left")).isEqualTo("10 left");
        assertThat(currentRow()).isEqualTo("12..");
    }

    @Test
    void feedbackShowsBlacksFirstWhereverTheyWereEarned() {
        openAgainst("1234");
        typeText("2154\n");
        await(() -> all(".mark-black").size() + all(".mark-white").size() == 3);

        List<String> marks = ask(() -> descendants(find(".peg-row:played"))
                .flatMap(node -> node.getStyleClass().stream())
                .filter(style -> style.matches("mark-(black|white)"))
                .toList());
        assertThat(marks).containsExactly("mark-black", "mark-white", "mark-white");
    }

    @Test
    void theRowIsEditedByKeysClicksAndDrags() {
        openAgainst("1234");
        typeText("556");
        type(KeyCode.BACK_SPACE, KeyCode.LEFT, KeyCode.DIGIT3);
        assertThat(currentRow()).isEqualTo("53..");

        robot.drag(find("#colour-6")).dropTo(ask(() -> centre(hole(3))));
        assertThat(currentRow()).isEqualTo("53.6");

        click(hole(0));
        assertThat(currentRow()).isEqualTo("53.6");
        click(hole(0));
        assertThat(currentRow()).isEqualTo(".3.6");

        typeText("12\n");
        click(".peg-row:played");
        assertThat(currentRow()).isEqualTo("1326");
    }

    @Test
    void typingAheadLosesNothing() throws InterruptedException {
        openAgainst("1234");
        hammer("1122\n3344\n5566\n1234\n"
                .chars()
                .mapToObj(character -> new KeyCode[] {keyFor(character)})
                .toList());
        await(() -> lastLine().startsWith("won: guesses=4"));

        assertThat(ask(() -> all(".peg-row:played").stream()
                        .map(MastermindScreenTest::digits)
                        .toList()))
                .containsExactlyInAnyOrder("1122", "3344", "5566", "1234");
    }

    @Test
    void restartAsksOnlyWhenItGivesUpGuessesWhichCountsAsLost() {
        openAgainst("1234");
        type(KeyCode.R);
        assertThat(alertIsOpen()).isFalse();
        assertThat(lines).filteredOn(line -> line.startsWith("new game")).hasSize(2);

        typeText("1111\nr");
        Code secret = pegs().position().secret();
        assertThat(text(".dialog-pane")).contains("counts as lost");
        type(KeyCode.Y);
        assertThat(ask(find(".banner")::getAccessibleText)).endsWith("gave up on was " + secret);
        assertThat(sessions.library()
                        .records(MastermindDefinition.GAME)
                        .overall()
                        .all())
                .isEqualTo(new Totals(1, 0, 1, Map.of()));
    }

    @Test
    void theNewGamePanelRefusesASetupThatCannotExist() {
        open(Mastermind.start(1, new Rules(4, 3, 10, true)));
        chord(KeyCode.SHORTCUT, KeyCode.N);
        type(KeyCode.TAB, KeyCode.TAB, KeyCode.TAB, KeyCode.RIGHT, KeyCode.TAB, KeyCode.SPACE, KeyCode.ENTER);
        assertThat(text(".problem")).contains("4 pegs need at least 4 colours");

        chord(KeyCode.SHIFT, KeyCode.TAB);
        chord(KeyCode.SHIFT, KeyCode.TAB);
        type(KeyCode.RIGHT, KeyCode.ENTER);
        assertThat(lines).anyMatch(line -> line.endsWith("pegs=4 colours=4 guesses=11 repeats=no"));
    }

    @ParameterizedTest
    @CsvSource({"360, 640", "414, 896", "820, 1180", "1366, 720"})
    void theClassicGameFitsWithoutScrollingAndShowsItsCounts(int width, int height) {
        openAgainst("1234");
        resize(width, height);
        typeText("1122\n3");
        assertThat(text(".screen")).containsPattern("Won\\W+0\\W+Lost\\W+0");

        assertThat(all(".scroll-bar")).isEmpty();
    }

    @Test
    void withTwentyGuessesTheCurrentRowStaysInView() {
        Rules rules = new Rules(2, 10, 20, true);
        open(Mastermind.start(1, rules, rules.parse("12")));
        resize(360, 640);
        for (int guess = 0; guess < 19; guess++) {
            typeText("00\n");
            Node row = find(".peg-row:current");
            Node scroller = find(".scroll-pane");
            assertThat(ask(() ->
                            scroller.localToScene(scroller.getLayoutBounds()).contains(row.localToScene(20, 1))
                                    && scroller.localToScene(scroller.getLayoutBounds())
                                            .contains(row.localToScene(
                                                    20, row.getLayoutBounds().getHeight() - 1))))
                    .as("row %d is in view", guess + 2)
                    .isTrue();
        }
    }

    private void drag(Node from, Node to) {
        robot.drag(ask(() -> centre(from))).dropTo(ask(() -> centre(to)));
        settle();
    }

    @Test
    void aPegIsDraggedToAnotherHoleFromAnEarlierRowAndAway() {
        openAgainst("1234");
        typeText("3456\n12");
        drag(hole(0), hole(3));
        assertThat(currentRow()).isEqualTo(".2.1");
        drag(hole(1), hole(3));
        assertThat(currentRow()).isEqualTo(".1.2");
        drag(((PegRow) find(".peg-row:played")).holes().get(2), hole(0));
        assertThat(currentRow()).isEqualTo("51.2");
        drag(hole(1), find(".title"));
        assertThat(currentRow()).isEqualTo("5..2");
    }

    @Test
    void heldPegsStayForTheNextRows() {
        openAgainst("1234");
        typeText("1h555\n");
        assertThat(currentRow()).isEqualTo("1...");
        typeText("63");
        click("#hold");
        typeText("6\n");
        assertThat(currentRow()).isEqualTo("1.3.");
        typeText("24\n");
        assertThat(lastLine()).isEqualTo("won: guesses=3 secret=1234");
    }

    @Test
    void notesAreSavedWithTheGameAndAreNoHelp() {
        openAgainst("1234");
        typeText("5566\nn5");
        type(KeyCode.DOWN, KeyCode.DIGIT2, KeyCode.ESCAPE);
        click("#note-3-3");
        click("#note-3-3");
        assertThat(currentRow()).isEqualTo("....");

        start(MastermindDefinition.GAME, planned -> {});

        assertThat(all(".palette").stream()
                        .flatMap(WindowTest::descendants)
                        .filter(peg -> peg.getPseudoClassStates().contains(PseudoClass.getPseudoClass("crossed"))))
                .extracting(Node::getId)
                .containsExactly("colour-2", "colour-5");
        assertThat(ask(() -> digits(find(".secret-row")))).isEqualTo("..3.");
        assertThat(Run.in(dataFolder, "export").out()).contains("\"assisted\": false", "\"notes\": \"0x5 1x2 3=3\"");
    }

    @Test
    void aRepeatedGuessIsPointedOutBeforeItIsPlayed() {
        openAgainst("1234");
        typeText("1122\n3344\n1122");
        assertThat(text(".banner")).contains("The same as row 1");
        assertThat(ask(() -> digits(find(".peg-row:chosen")))).isEqualTo("1122");
        assertThat(pegs().game().assisted()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"Super, pegs=5 colours=8 guesses=12", "Bulls and Cows, pegs=4 colours=10 guesses=10 repeats=no"})
    void aPresetStartsItsSetup(String preset, String setup) {
        openHome();
        click("#new-mastermind");
        click(preset);
        click("#start");
        assertThat(lines.get(lines.size() - 2)).endsWith(setup);
    }

    @Test
    void onAPhoneGuessStandsUnderThePaletteAndNoKeysAreShown() {
        openAgainst("1234");
        resize(414, 896);
        Node palette = find(".palette");
        Node guess = find("#submit");

        assertThat(ask(() -> centre(guess).getY() - centre(palette).getY())).isBetween(40.0, 80.0);
        assertThat(all(".primary")).containsExactly(guess);
        assertThat(text(".screen")).doesNotContain("Enter", "restarts");
    }

    @Test
    void theStatisticsOpenOnTheGameThatThePlayerCameFrom() {
        openAgainst("1234");
        typeText("1234\n");
        chord(KeyCode.SHORTCUT, KeyCode.T);
        find("Streak");
        assertThat(text(".statistics")).contains("Won | 1 | Lost | 0 | Streak");
    }
}
