package tilepeg.app.desktop.screens.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tilepeg.app.cli.Run;
import tilepeg.app.desktop.ModelTest;

class LibraryModelTest extends ModelTest {
    private LibraryModel model;

    @BeforeEach
    void list() {
        playSomeGames();
        model = new LibraryModel(library, List.of(tiles(), pegs()));
        model.reload();
        runWaiting();
    }

    private List<Long> listed() {
        runWaiting();
        return model.getItems().getNumbers();
    }

    @Test
    void filtersAndOrdersApplyAndSelectTheFirstGame() {
        assertThat(model.getCount()).isEqualTo("3 games");

        model.getOrder().choose(LibraryModel.Order.BEST);
        assertThat(listed()).containsExactly(1L, 3L, 2L);

        model.getResult().choose(LibraryModel.Result.WON);
        assertThat(listed()).containsExactly(2L);
        assertThat(model.selected().getValue().map(ItemModel::summary)).contains("Broken in 2 guesses");
    }

    @Test
    void deletionsAreUndoneLastFirst() {
        for (int deletion = 0; deletion < 2; deletion++) {
            model.delete(model.selected().getValue().orElseThrow());
            runWaiting();
        }
        assertThat(listed()).containsExactly(1L);
        assertThat(model.getMessage().detail()).isEqualTo("2 games deleted. They leave the statistics too.");

        model.undoDelete();
        assertThat(listed()).containsExactly(2L, 1L);
        assertThat(model.canUndo().getValue()).isTrue();
    }

    @Test
    void aFileThatCannotBeReadBecomesAMessage() {
        model.importFrom(dataFolder.resolve("nothing.json"));

        assertThat(listed()).hasSize(3);
        assertThat(model.getMessage().detail()).isEqualTo("Cannot read nothing.json: there is no such file or folder.");
    }

    @Test
    void aRowFarDownIsFetchedWhenItIsChosenAndNewGamesAreThenInView() {
        Run.fed("asry".repeat(100), dataFolder, "2048", "--text", "--seed", "5");
        model.reload();
        int last = listed().size() - 1;
        assertThat(model.selected().getValue().map(ItemModel::id)).contains(listed().get(0));
        model.select(last);
        assertThat(model.selected().getValue()).isEmpty();
        runWaiting();
        assertThat(model.selected().getValue().map(ItemModel::id)).contains(1L);
    }
}
