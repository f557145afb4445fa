package tilepeg.app.desktop.screens.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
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
        return model.getItems().stream().map(ItemModel::id).toList();
    }

    @Test
    void filtersAndOrdersApplyAndSelectTheFirstGame() {
        assertThat(model.getMessage().detail()).isEqualTo("3 games");

        model.getOrder().choose(LibraryModel.Order.BEST);
        assertThat(listed()).containsExactly(1L, 3L, 2L);

        model.getResult().choose(LibraryModel.Result.WON);
        assertThat(listed()).containsExactly(2L);
        assertThat(model.selected().getValue().map(ItemModel::summary)).contains("4 pegs, 6 colours · 2 guesses");
    }

    @Test
    void deletionsAreUndoneLastFirst() {
        for (int deletion = 0; deletion < 2; deletion++) {
            model.delete(model.selected().getValue().orElseThrow());
            runWaiting();
        }
        assertThat(listed()).containsExactly(1L);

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
}
