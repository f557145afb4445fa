package tilepeg.app.desktop.screens.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tilepeg.app.cli.Run;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.charts.Chart;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.session.Command;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

class ProgressModelTest extends ModelTest {
    @Test
    void eachGameIsChartedBySetupAndItsGamesCanBeReviewed() {
        playSomeGames();
        ProgressModel model = new ProgressModel(library, List.of(tiles(), pegs()));
        model.reload();
        runWaiting();
        passTime();
        assertThat(model.getSetup().options().stream().map(model.getSetup()::labelOf))
                .containsExactly("3×3", "4×4");

        model.getGame().step(1);
        runWaiting();
        passTime();
        assertThat(worded(model.getFigures().get()))
                .containsExactly("Won: 1", "Lost: 0", "Streak: 1", "Best streak: 1");
        assertThat(model.getTrend().getImproving().get()).isEqualTo("Too few games to tell. Finish 9 more.");

        model.getAssisted().choose(true);
        runWaiting();
        passTime();
        assertThat(model.getCharted().get()).isFalse();
    }

    @Test
    void whoeverHadHelpInEveryGameSeesThoseGamesFirst() {
        GameModel<Twenty48, Direction> game = tiles();
        game.session().send(new Command.Begin<>(Game.begin(Twenty48.start(42, 4), new Purpose.Play())));
        game.session().send(new Command.Play<>(Direction.LEFT));
        assertThat(shown(game).getAssisted().value()).isFalse();

        game.session().send(new Command.TakeHelp<>());

        assertThat(shown(game).getAssisted().value()).isTrue();
    }

    private ProgressModel shown(GameModel<?, ?> game) {
        ProgressModel model = new ProgressModel(library, List.of(game));
        model.reload();
        runWaiting();
        passTime();
        return model;
    }

    @Test
    void anUnaidedResultStaysAndAGameInProgressCountsOnlyTowardBests() {
        Run.fed("asdw".repeat(100), dataFolder, "2048", "--text", "--seed", "1", "--size", "3");
        long score = sessions.library().catalogue().entries().get(0).measure("score");
        Optional<Chart> reach = shown(tiles()).getTrend().getReach().get();
        GameModel<Twenty48, Direction> game = tiles();
        game.resume(1, () -> game.session().send(new Command.Seek<>(3)), refusal -> fail("%s", refusal));
        runWaiting();
        Run.fed("asdw".repeat(3), dataFolder, "2048", "--text", "--seed", "2", "--size", "3");
        ProgressModel model = shown(tiles());
        assertThat(worded(model.getFigures().get()))
                .startsWith("Games: 2", "Best score: " + score, "Average: " + score);
        assertThat(model.getTrend().getReach().get()).isPresent().isEqualTo(reach);
        assertThat(Run.in(dataFolder, "stats").out()).contains("unassisted: 2 played, 0 won, best score " + score);
    }

    @Test
    void anyLossEndsAStreakAndAnAssistedWinDoesNot() {
        GameModel<Mastermind, Code> game = pegs();
        for (String result : "won,won,helped won,won,helped lost,won".split(",")) {
            game.session()
                    .send(new Command.Begin<>(Game.of(
                            guessed("3456", Collections.nCopies(9, "1122").toArray(String[]::new)),
                            new Purpose.Play())));
            if (result.startsWith("helped")) {
                game.session().send(new Command.TakeHelp<>());
            }
            game.session().send(new Command.Play<>(Rules.CLASSIC.parse(result.endsWith("won") ? "3456" : "1111")));
        }
        assertThat(worded(shown(game).getFigures().get()))
                .containsExactly("Won: 4", "Lost: 0", "Streak: 1", "Best streak: 3");
    }

    @Test
    void itOpensOnTheGameThatWasLastPlayedWithANextStepInIt() {
        Run.fed("1123\n1124\n1125\n2663\n", dataFolder, "mastermind", "--text", "--seed", "7");
        Run.in(dataFolder, "progress");
        ProgressModel model = new ProgressModel(library, List.of(tiles(), pegs()));
        model.reload();
        runWaiting();
        passTime();

        assertThat(model.getGame().value().definition()).isEqualTo(MastermindDefinition.GAME);
        assertThat(model.fetched().getValue().orElseThrow().next().source().topic())
                .isEqualTo("row");
    }

    @Test
    void theLadderEndsAtTheLargestTileThatTheBoardHasRoomFor() {
        Run.fed("asdw".repeat(30), dataFolder, "2048", "--text", "--seed", "1", "--size", "2");

        assertThat(((Chart.Reach) shown(tiles()).getTrend().getReach().get().orElseThrow()).rungs())
                .hasSize(4);
    }

    @Test
    void aSetupWithNoFinishedGameDoesNotHideOneThatHasSome() {
        Run.fed("asdw".repeat(200), dataFolder, "2048", "--text", "--seed", "1");
        for (String seed : List.of("1", "2")) {
            Run.fed("asd", dataFolder, "2048", "--text", "--size", "5", "--seed", seed);
        }

        assertThat(Run.in(dataFolder, "progress").out()).contains("2048: level");
    }
}
