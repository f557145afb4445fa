package tilepeg.app.desktop.screens.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.ModelTest;

class StatisticsModelTest extends ModelTest {
    @Test
    void eachGameIsChartedBySetupAndItsGamesCanBeReviewed() {
        playSomeGames();
        StatisticsModel model = new StatisticsModel(library, List.of(tiles(), pegs()));
        model.reload();
        runWaiting();
        assertThat(model.getSetup().options().stream().map(model.getSetup()::labelOf))
                .containsExactly("3×3", "4×4");

        model.getGame().step(1);
        runWaiting();
        assertThat(worded(model.getFigures())).containsExactly("Won: 1", "Lost: 0", "Streak: 1", "Best streak: 1");
        assertThat(model.getAccuracy().getNote()).isEqualTo("1 game not reviewed yet.");

        model.getAccuracy().review();
        runWaiting();
        assertThat(model.getAccuracy().chart().getValue()).isPresent();

        model.getAssisted().choose(true);
        runWaiting();
        assertThat(model.isCharted()).isFalse();
    }
}
