package tilepeg.app.desktop.screens.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.games.twenty48.learn.Stages;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Deal;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Setup;
import tilepeg.engine.twenty48.Twenty48;

class GameEndModelTest extends ModelTest {
    /** Right merges nothing, and ends the game. */
    private static final Board NEARLY_OVER = Board.parse("8 16 32 8/16 32 64 16/64 8 128 64/64 16 32 .");

    private Message ending(long score, Purpose purpose, boolean helped) {
        GameModel<Twenty48, Direction> game = tiles();
        GameEndModel<Twenty48, Direction> end =
                new GameEndModel<>(game, new Live<>(new Message(Message.Tone.INFO, "Over", "So it went.")));
        game.session()
                .send(new Command.Begin<>(
                        Game.begin(Twenty48.start(new Deal(1, Odds.USUAL), NEARLY_OVER, score), purpose)));
        if (helped) {
            game.session().send(new Command.TakeHelp<>());
        }
        game.session().send(new Command.Play<>(Direction.RIGHT));
        runWaiting();
        return end.message().getValue();
    }

    @Test
    void aScoreIsSetAgainstTheBestOfTheOtherGamesWithoutHelp() {
        assertThat(ending(1000, new Purpose.Play(), false).detail())
                .isEqualTo("So it went.\nThat is now your best to beat.");
        assertThat(ending(300, new Purpose.Play(), true).detail())
                .endsWith("You had help, so this result sets no record.");
        assertThat(ending(500, new Purpose.Play(), false).detail()).endsWith("Your best is 1,000 points.");
        assertThat(ending(1000, new Purpose.Play(), false).detail()).endsWith("That equals your best.");
        assertThat(ending(2000, new Purpose.Practice(), false).detail()).isEqualTo("So it went.");
        assertThat(ending(2000, new Purpose.Play(), false))
                .isEqualTo(new Message(Message.Tone.REWARD, "Over", "So it went.\nA new best! It was 1,000 points."));
    }

    @ParameterizedTest
    @CsvSource({"999, You win the challenge!", "1000, A tie", "1001, Your friend wins"})
    void aChallengeHasAVerdict(long toBeat, String verdict) {
        assertThat(ending(1000, new Purpose.Challenge(toBeat), false).title()).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"4, 5, 1", "5, 4, -1", "9, 0, 1", "0, 9, -1", "0, 0, 0"})
    void fewerGuessesAreBetterAndAnyWinBeatsNone(long mine, long theirs, int lead) {
        assertThat(MastermindDefinition.GAME.compare(mine, theirs)).isEqualTo(lead);
    }

    @Test
    void practiceFromAWonBoardIsNotWonUntilItsNextTile() {
        Twenty48 stage = Stages.start(Setup.CLASSIC, 16_384, Plan.FIRST, 1);
        Twenty48 fromAReplay = Twenty48Definition.GAME.startFrom(Twenty48.start(1, stage.board()), 2);

        assertThat(List.of(stage, fromAReplay)).allMatch(start -> !start.isWon() && start.goal() == 32_768);
    }
}
