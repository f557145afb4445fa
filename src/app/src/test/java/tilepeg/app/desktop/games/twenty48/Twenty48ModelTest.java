package tilepeg.app.desktop.games.twenty48;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tilepeg.app.cli.Run;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.games.twenty48.Twenty48Tutor;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Session;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

class Twenty48ModelTest extends ModelTest {
    /** Right and up take the 512 out of its corner. */
    private static final String CORNERED = ". . . 2/2 . . ./8 4 2 ./512 128 32 .";

    private Session<Twenty48, Direction> session;
    private Twenty48Model model;
    private final BooleanProperty clock = new SimpleBooleanProperty();
    private final BooleanProperty waits = new SimpleBooleanProperty();
    private final BooleanProperty strongest = new SimpleBooleanProperty();

    @BeforeEach
    void begin() {
        GameModel<Twenty48, Direction> game = tiles();
        session = game.session();
        session.send(new Command.Begin<>(
                Game.begin(Twenty48.start(1, Board.parse(". 512 512/. . ./. . .")), new Purpose.Play())));
        model = new Twenty48Model(game, new Twenty48Tutor(), waits, strongest, clock);
    }

    @Test
    void theFiguresFollowAMove() {
        session.send(new Command.Play<>(Direction.LEFT));

        assertThat(List.of(
                        model.getScore().get(),
                        model.getBest().get(),
                        model.getLargest().get().toString()))
                .containsExactly("1,024", "1,024", "1024");
    }

    @Test
    void aHintThatIsOvertakenByAMoveIsNeitherShownNorCountedAsHelp() {
        model.getCoach().askHint();
        session.send(new Command.Play<>(Direction.LEFT));
        runWaiting();
        assertThat(model.getCoach().getMarks().get().best()).isEmpty();
        assertThat(model.getBestCaption().get()).isEqualTo("Best");

        model.getCoach().askHint();
        runWaiting();
        assertThat(model.getCoach().getMarks().get().best()).isPresent();
        assertThat(model.getBestCaption().get()).isEqualTo("Assisted best");
    }

    @Test
    void autoplayPausesBetweenMovesAndStopsWhenThePlayerActs() {
        model.getCoach().autoplay().set(true);
        runWaiting();
        passTime();
        assertThat(model.getMoves().get()).isEqualTo("2");

        session.send(new Command.Undo<>());
        passTime();
        assertThat(model.getMoves().get()).isEqualTo("1");
    }

    private void begin(String board) {
        session.send(new Command.Begin<>(Game.begin(Twenty48.start(1, Board.parse(board)), new Purpose.Play())));
    }

    @Test
    void autoplayKeepsThePlanUnlessItIsToPlayAtItsStrongest() {
        for (boolean atItsStrongest : List.of(false, true)) {
            begin("0 4 0 0/2 2 16 16/4 32 8 32/16 64 32 8");
            strongest.set(atItsStrongest);
            model.getCoach().autoplay().set(true);
            runWaiting();

            assertThat(session.game().history().lastMove()).contains(atItsStrongest ? Direction.UP : Direction.LEFT);
        }
    }

    @Test
    void waitHoldsACostlyMoveBackOnceAndOnlyThenMarksTheGame() {
        begin(CORNERED);
        waits.set(true);
        runWaiting();
        assertThat(session.game().assisted()).isFalse();

        session.send(new Command.Play<>(Direction.RIGHT));
        assertThat(session.position().moves()).isZero();
        assertThat(session.game().assisted()).isTrue();
        assertThat(model.waiting().stop().getValue())
                .hasValueSatisfying(stop -> assertThat(stop.marked()).isTrue());

        session.send(new Command.Play<>(Direction.RIGHT));
        assertThat(session.position().moves()).isOne();
        assertThat(model.waiting().stop().getValue()).isEmpty();
    }

    @Test
    void waitIsOffByDefaultAndNeverMakesAMoveWaitForItsVerdict() {
        begin(CORNERED);
        runWaiting();
        session.send(new Command.Play<>(Direction.RIGHT));
        assertThat(session.position().moves()).isOne();

        waits.set(true);
        begin(CORNERED);
        session.send(new Command.Play<>(Direction.RIGHT));
        assertThat(session.position().moves()).isOne();
        assertThat(session.game().assisted()).isFalse();
    }

    @Test
    void waitStopsOneMoveInThirtyAtMost() {
        List<Integer> stops = new ArrayList<>();
        session.listen(event -> {
            if (event instanceof Event.Held) {
                stops.add(event.game().position().moves());
            }
        });
        waits.set(true);
        begin(CORNERED);
        for (int key = 0; key < 400 && !session.position().isOver(); key++) {
            runWaiting();
            session.send(new Command.Play<>(Direction.values()[key * 3 % 4]));
        }

        assertThat(stops).hasSizeGreaterThan(1);
        assertThat(IntStream.range(1, stops.size()).map(index -> stops.get(index) - stops.get(index - 1)))
                .allMatch(apart -> apart >= 30);
    }

    @Test
    void practiceWithAGoalOfItsOwnListsTheBestGamesOfItsBoard() {
        Run.fed("asdw".repeat(200), dataFolder, "2048", "--text", "--seed", "1");
        session.send(new Command.Begin<>(Game.begin(Twenty48.start(1, 4).aimingAt(8192), new Purpose.Practice())));

        model.readRecords();
        runWaiting();

        assertThat(model.getBestGames().get()).hasSize(1);
    }
}
