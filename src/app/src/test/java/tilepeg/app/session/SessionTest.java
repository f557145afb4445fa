package tilepeg.app.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.games.twenty48.learn.Stages;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.engine.game.History;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Setup;
import tilepeg.engine.twenty48.Twenty48;

class SessionTest {
    private final List<Event<Twenty48, Direction>> events = new ArrayList<>();

    private Session<Twenty48, Direction> session(Purpose purpose, Direction... moves) {
        History<Twenty48, Direction> history = History.from(Twenty48.start(42, 4));
        for (Direction move : moves) {
            history = history.play(move);
        }
        Session<Twenty48, Direction> session = Session.of(Twenty48Definition.GAME, Game.of(history, purpose));
        session.listen(events::add);
        return session;
    }

    private List<String> heard() {
        return events.stream().map(event -> event.getClass().getSimpleName()).toList();
    }

    @Test
    void aHintMarksTheGameAssistedForGood() {
        Session<Twenty48, Direction> session = session(new Purpose.Play());

        session.send(new Command.TakeHelp<>());
        session.send(new Command.TakeHelp<>());
        session.send(new Command.Play<>(Direction.LEFT));

        assertThat(heard()).containsExactly("Helped", "Moved");
        assertThat(session.game().assisted()).isTrue();
    }

    static Stream<Arguments> thePurposeSaysWhetherAnUndoIsHelp() {
        return Stream.of(
                Arguments.of(new Purpose.Play(), true),
                Arguments.of(new Purpose.Practice(), true),
                Arguments.of(new Purpose.Sandbox(), false),
                Arguments.of(new Purpose.Replay(), false));
    }

    @ParameterizedTest
    @MethodSource
    void thePurposeSaysWhetherAnUndoIsHelp(Purpose purpose, boolean assisted) {
        Session<Twenty48, Direction> session = session(purpose, Direction.LEFT);

        session.send(new Command.Undo<>());

        assertThat(session.position().moves()).isZero();
        assertThat(session.game().assisted()).isEqualTo(assisted);
    }

    @Test
    void aReplayIsLookedThroughButTakesNoMove() {
        Session<Twenty48, Direction> session =
                session(new Purpose.Replay(), Direction.LEFT, Direction.DOWN, Direction.RIGHT);

        session.send(new Command.Seek<>(-5));
        session.send(new Command.Seek<>(1));
        session.send(new Command.Play<>(Direction.UP));
        session.send(new Command.Restart<>());

        assertThat(heard()).containsExactly("Jumped", "Redone", "Ignored", "Ignored");
        assertThat(session.game().history().length()).isEqualTo(3);
    }

    @Test
    void aConfirmedRestartGivesTheGameUpAndNothingMovesBeforeThat() {
        Session<Twenty48, Direction> session = session(new Purpose.Practice(), Direction.LEFT);

        session.send(new Command.Restart<>());
        session.send(new Command.Undo<>());
        session.send(new Command.Answer<>(true));

        assertThat(heard()).containsExactly("Asked", "Ignored", "Answered", "Left", "Started");
        assertThat(events.get(3).game().givenUp()).isTrue();
        assertThat(session.game().purpose()).isEqualTo(new Purpose.Play());
    }

    @Test
    void everyListenerHearsEventsInOrderThoughOneOfThemSendsCommands() {
        Session<Twenty48, Direction> session =
                Session.of(Twenty48Definition.GAME, Game.begin(Twenty48.start(42, 4), new Purpose.Play()));
        session.listen(event -> session.send(new Command.TakeHelp<>()));
        session.listen(events::add);

        session.send(new Command.Play<>(Direction.LEFT));

        assertThat(heard()).containsExactly("Moved", "Helped");
    }

    @Test
    void aGameWithoutUndoIgnoresIt() {
        Session<Mastermind, Code> session = Session.of(
                MastermindDefinition.GAME, Game.begin(Mastermind.start(7, Rules.CLASSIC), new Purpose.Play()));
        session.send(new Command.Play<>(Rules.CLASSIC.parse("1122")));

        session.send(new Command.Undo<>());

        assertThat(session.position().moves()).isEqualTo(1);
    }

    @Test
    void aRestartWarnsOfALossOnlyIfThereIsAMove() {
        assertThat(session(new Purpose.Play()).consequenceOf(Question.RESTART).key())
                .isEqualTo("consequence.restart.empty");
        assertThat(session(new Purpose.Play(), Direction.LEFT).consequenceOf(Question.RESTART))
                .isEqualTo(Question.RESTART.consequence());
    }

    @Test
    void aRestartLeavesTheGoalOfAChallengeFromAStageBehind() {
        Twenty48 stage = Stages.start(Setup.CLASSIC, 2048, Plan.FIRST, 1);
        Session<Twenty48, Direction> session =
                Session.of(Twenty48Definition.GAME, Game.begin(stage, new Purpose.Challenge(0)));

        session.send(new Command.Restart<>());
        session.send(new Command.Answer<>(true));

        assertThat(session.position().setup()).isEqualTo(Setup.CLASSIC);
    }
}
