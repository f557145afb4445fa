package tilepeg.app.desktop.games.twenty48.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilepeg.app.cli.Run;
import tilepeg.app.desktop.WindowTest;
import tilepeg.app.desktop.motion.Pace;
import tilepeg.app.session.Command;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

class Twenty48ScreenTest extends WindowTest {
    private static final String LONE_TILE = ". . . ./. 2 . ./. . . ./. . . .";

    private void openAt(String board) {
        open(Twenty48.start(1, Board.parse(board)));
    }

    private void awaitBoard(Board board) {
        await(() -> ShownBoard.of(all(".tile"), board.size()).equals(board.toString()));
    }

    @ParameterizedTest
    @CsvSource({
        "W, W, up",
        "A, A, left",
        "S, S, down",
        "D, D, right",
        "UP, Up, up",
        "LEFT, Left, left",
        "DOWN, Down, down",
        "RIGHT, Right, right"
    })
    void eachMoveKeyMovesAndPrintsItsLine(KeyCode key, String name, String move) {
        openAt(LONE_TILE);
        type(key);

        assertThat(lastLine()).matches("key=" + name + " valid=yes move=" + move + " max=[24] moves=1 score=0");
    }

    @Test
    void shiftAndCapsLockChangeNothing() {
        openAt(LONE_TILE);
        chord(KeyCode.SHIFT, KeyCode.A);
        type(KeyCode.CAPS, KeyCode.D, KeyCode.CAPS, KeyCode.SHIFT);

        assertThat(lines).hasSize(6);
        assertThat(lines.get(1)).startsWith("key=A valid=yes move=left");
        assertThat(lines.get(2)).isEqualTo("key=CapsLock valid=no ignored");
        assertThat(lines.get(3)).startsWith("key=D valid=yes move=right");
        assertThat(lines.get(5)).isEqualTo("key=Shift valid=no ignored");
    }

    @Test
    void aDeadMoveAndOtherKeysLeaveTheBoardAlone() {
        String board = "2 4 . ./. . . ./. . . ./. . . .";
        openAt(board);
        type(KeyCode.LEFT, KeyCode.X, KeyCode.SPACE, KeyCode.ENTER, KeyCode.ESCAPE, KeyCode.PAGE_UP);

        assertThat(lines)
                .endsWith(
                        "key=Left valid=no move=left max=4 moves=0 score=0",
                        "key=X valid=no ignored",
                        "key=Space valid=no ignored",
                        "key=Enter valid=no ignored",
                        "key=Esc valid=no ignored",
                        "key=PageUp valid=no ignored");
        awaitBoard(Board.parse(board));
    }

    @Test
    void aDragMovesOnce() {
        openAt(LONE_TILE);
        robot.drag(find("#board")).moveBy(10, 90).drop();

        assertThat(lines).hasSize(2);
        assertThat(lastLine()).startsWith("key=Drag valid=yes move=down");
    }

    @Test
    void nothingMovesUnderAnAlert() {
        openAt(LONE_TILE);
        type(KeyCode.R);
        assertThat(alertIsOpen()).isTrue();
        type(KeyCode.LEFT, KeyCode.N);

        assertThat(lines)
                .endsWith("key=R valid=no confirm=restart", "key=Left valid=no ignored", "key=N valid=no answer=no");
        assertThat(alertIsOpen()).isFalse();
        awaitBoard(Board.parse(LONE_TILE));
    }

    @Test
    void aConfirmedRestartBeginsAnotherGame() {
        openAt(LONE_TILE);
        type(KeyCode.R, KeyCode.ENTER);

        assertThat(lines.subList(2, 4))
                .containsExactly("key=Enter valid=no answer=yes", "restart: max=2 moves=0 score=0");
        long seed = Long.parseLong(lastLine().replaceAll("new game: seed=(\\d+) size=4", "$1"));
        awaitBoard(Twenty48.start(seed, 4).board());
    }

    @Test
    void quitAsksFirst() {
        openAt(LONE_TILE);
        type(KeyCode.Q, KeyCode.ESCAPE);
        assertThat(ask(stage::isShowing)).isTrue();
        type(KeyCode.Q, KeyCode.Y);

        assertThat(lines).endsWith("key=Y valid=no answer=yes", "quit: max=2 moves=0 score=0");
        assertThat(ask(stage::isShowing)).isFalse();
    }

    @Test
    void theCloseButtonAsksToo() {
        openAt(LONE_TILE);
        onFx(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        settle();
        assertThat(ask(stage::isShowing)).isTrue();
        click("#confirm");

        assertThat(lastLine()).startsWith("quit: ");
        assertThat(ask(stage::isShowing)).isFalse();
    }

    @Test
    void aButtonDoesNotTakeTheArrowKeys() {
        openAt(LONE_TILE);
        click("#restart");
        click("#cancel");
        type(KeyCode.LEFT);

        assertThat(lastLine()).startsWith("key=Left valid=yes");
    }

    @Test
    void theMenuOffersOtherSizes() {
        openAt(LONE_TILE);
        resize(414, 896);
        click("#menu");
        click("#menu-new-game");
        type(KeyCode.LEFT, KeyCode.TAB, KeyCode.TAB, KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.ENTER);

        assertThat(lastLine()).matches("new game: seed=\\d+ size=3x6");
        assertThat(all(".board-cell")).hasSize(18);
    }

    @Test
    void aStageIsPractisedBesideTheGameAndARestartBringsItBack() {
        open(Twenty48.start(42, 4));
        chord(KeyCode.SHORTCUT, KeyCode.N);
        click("#stage");
        type(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.ENTER, KeyCode.UP);
        assertThat(lastLine()).contains("valid=yes move=up max=16384 moves=1");

        type(KeyCode.R, KeyCode.Y, KeyCode.UP);

        assertThat(lastLine()).contains("valid=yes move=up max=16384 moves=1");
        assertThat(ask(() -> tiles().position())).isEqualTo(Twenty48.start(42, 4));
    }

    @Test
    void theLastMoveEndsTheGameAtOnce() {
        openAt(". 8 16/32 64 128/256 512 1024");
        type(KeyCode.A, KeyCode.D);

        assertThat(lines)
                .endsWith("game over: max=1024 moves=1 score=0", "key=D valid=no move=right max=1024 moves=1 score=0");
        assertThat(text(".result-card")).contains("You reached 1024", "in 1 move", "Review");
    }

    @Test
    void theWinIsCelebratedOnceAndPlayGoesOn() {
        openAt("1024 1024 . ./512 512 1024 ./. . . ./. . . .");
        type(KeyCode.A, KeyCode.A);

        assertThat(lines)
                .filteredOn(line -> line.startsWith("reached"))
                .containsExactly("reached 2048: max=2048 moves=1 score=3072");
        assertThat(lastLine()).startsWith("key=A valid=yes");
        assertThat(text(".banner")).contains("You made 2048!");
        assertThat(alertIsOpen()).isFalse();
    }

    @Test
    void aNumberOfAnyLengthFitsItsTile() {
        openAt("131072 131072 . ./1099511627776 . . ./. . . ./. . . .");
        type(KeyCode.A);
        find("262144");
        settle();

        assertThat(all(".tile-number"))
                .allSatisfy(number ->
                        assertThat(ask(number::getBoundsInParent).getWidth()).isLessThan(TileView.SIDE));
    }

    @Test
    void threeHundredQuickKeysAreAllAppliedInOrder() throws InterruptedException {
        Twenty48 expected = Twenty48.start(3, 6);
        open(expected);
        KeyCode[] arrows = {KeyCode.LEFT, KeyCode.RIGHT, KeyCode.UP, KeyCode.DOWN};
        List<Direction> moves = new Random(1)
                .ints(300, 0, 4)
                .mapToObj(index -> Direction.values()[index])
                .toList();
        hammer(moves.stream()
                .map(move -> new KeyCode[] {arrows[move.ordinal()]})
                .toList());
        await(() -> lines.size() == 301);

        for (int index = 0; index < moves.size(); index++) {
            Direction move = moves.get(index);
            expected = expected.board().canSlide(move) ? expected.after(move) : expected;
            assertThat(lines.get(index + 1)).contains("move=" + move.token(), " moves=" + expected.moves() + " ");
        }
        awaitBoard(expected.board());
    }

    @Test
    void aGameIsPlayedToItsEndAndBegunAgainByMouseAlone() {
        Run.fed("a", dataFolder, "2048", "--text", "--seed", "1", "--size", "3");
        openHome();
        click("#play-2048");
        int[][] ways = {{-60, 0}, {0, 60}, {60, 0}, {0, -60}};
        for (int drag = 0; !ask(tiles()::position).isOver(); drag++) {
            Point2D middle = ask(() -> centre(find("#board")));
            robot.drag(middle).dropTo(middle.add(ways[drag % 4][0], ways[drag % 4][1]));
        }
        awaitResult();
        assertThat(text(".result-card"))
                .contains(tiles().position().score() + " points", "That is now your best to beat.");
        click("#play-again");
        click("#confirm");
        assertThat(lastLine()).startsWith("new game: ");
    }

    @Test
    void aCelebrationTakesNoKeyAndLeavesNothingBehind() {
        openAt("256 256 . ./. . . ./. . . ./. . . .");
        assertThat(ask(() -> {
                    tiles().send(new Command.Play<>(Direction.LEFT));
                    return ((Parent) find(".confetti"))
                            .getChildrenUnmodifiable()
                            .size();
                }))
                .isPositive();
        type(KeyCode.D);
        assertThat(lastLine()).startsWith("key=D valid=yes");
        await(() -> ((Parent) find(".confetti")).getChildrenUnmodifiable().isEmpty()
                && all(".points").isEmpty());
    }

    @Test
    void withNoAnimationNothingMovesOrWaits() {
        openAt(". 8 16/32 64 128/4 256 256");
        onFx(() -> window.shell().preferences().pace().set(Pace.NONE));
        assertThat(ask(() -> {
                    tiles().send(new Command.Play<>(Direction.LEFT));
                    return ((Parent) find(".confetti"))
                                    .getChildrenUnmodifiable()
                                    .size()
                            + all(".points").size();
                }))
                .isZero();
        assertThat(text(".banner")).contains("You made 512!");
    }

    @Test
    void theRailLeadsToEachPlaceAndLightsIt() {
        openAt(LONE_TILE);
        for (String place : List.of("go-to-mastermind", "library", "statistics", "settings", "home", "go-to-2048")) {
            click("#" + place);
            assertThat(all(".button:selected")).extracting(Node::getId).containsExactly(place);
        }
    }

    @Test
    void theSmallestBoardHasAGoalThatCanBeReached() {
        open(Twenty48.start(1, 3));

        assertThat(text(".banner")).contains("Merge equal tiles to reach 256.");
        assertThat(text(".milestones")).endsWith("128 | 256");
    }

    @Test
    void theClockIsHiddenUntilItIsWanted() {
        open(Twenty48.start(42, 4));
        assertThat(all("#time")).isEmpty();

        type(KeyCode.F6, KeyCode.LEFT);

        assertThat(text("#time")).contains("0:00");
    }
}
