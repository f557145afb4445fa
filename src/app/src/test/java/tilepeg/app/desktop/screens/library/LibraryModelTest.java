package tilepeg.app.desktop.screens.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tilepeg.app.cli.Run;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.library.database.Sql;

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
        assertThat(model.getCount().get()).isEqualTo("3 games");

        model.getOrder().choose(LibraryModel.Order.BEST);
        assertThat(listed()).containsExactly(1L, 3L, 2L);

        model.getResult().choose(LibraryModel.Result.WON);
        assertThat(listed()).containsExactly(2L);
        assertThat(model.selected().getValue().map(ItemModel::summary)).contains("Broken in 2 guesses");
    }

    @Test
    void aGameWithNoMoveIsNotListed() {
        Run.fed("", dataFolder, "mastermind", "--text", "--seed", "9");
        model.reload();

        assertThat(listed()).containsExactly(3L, 2L, 1L);
    }

    @Test
    void deletionsAreUndoneLastFirst() {
        for (int deletion = 0; deletion < 2; deletion++) {
            model.delete(model.selected().getValue().orElseThrow());
            runWaiting();
        }
        assertThat(listed()).containsExactly(1L);
        assertThat(model.getMessage().get().detail()).isEqualTo("2 games deleted. They leave the statistics too.");

        model.undoDelete();
        assertThat(listed()).containsExactly(2L, 1L);
        assertThat(model.canUndo().getValue()).isTrue();
    }

    @Test
    void aFileThatCannotBeReadBecomesAMessage() {
        model.importFrom(List.of(dataFolder.resolve("nothing.json")));

        assertThat(listed()).hasSize(3);
        assertThat(model.getMessage().get().detail())
                .isEqualTo("Cannot read nothing.json: there is no such file or folder.");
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

    @Test
    void severalFilesAreCountedAndEachThatIsRefusedIsNamed() throws IOException {
        String game = Run.in(dataFolder, "export", "1").out();
        model.importFrom(List.of(
                Files.writeString(dataFolder.resolve("one.json"), game),
                Files.writeString(dataFolder.resolve("cut.json"), game.substring(0, 30)),
                Files.writeString(
                        dataFolder.resolve("two.json"),
                        Run.in(dataFolder, "export", "2").out()),
                Files.writeString(dataFolder.resolve("again.json"), game)));

        assertThat(listed()).hasSize(5);
        assertThat(model.getMessage().get().detail())
                .startsWith(
                        "2 of 4 files imported. 1 was in the library already. Cannot read cut.json: it is cut short");
    }

    @Test
    void theLibraryIsNeitherImportedNorExportedOver() throws IOException {
        Path link = Files.createLink(dataFolder.resolve("link.json"), dataFolder.resolve("library.db"));
        for (Path own : List.of(link, dataFolder.resolve("library.db-wal"), dataFolder.resolve("./library.db-shm"))) {
            model.importFrom(List.of(own));
            runWaiting();
            assertThat(model.getMessage().get().detail())
                    .startsWith("Cannot read")
                    .endsWith("it is the library itself.");
            model.exportTo(own, model.selected().getValue().orElseThrow(), Optional.empty());
            runWaiting();
            assertThat(model.getMessage().get().detail())
                    .startsWith("Cannot write")
                    .endsWith("it is the library itself.");
        }
    }

    @Test
    void aDeletionThatCouldStillBeUndoneIsFinalAtTheExit() throws SQLException {
        model.delete(model.selected().getValue().orElseThrow());
        runWaiting();
        sessions.library().close();

        try (Sql sql = new Sql(dataFolder.resolve("library.db"), Sql.Access.READ)) {
            assertThat(sql.list("SELECT id FROM games UNION SELECT game_id FROM moves", row -> row.getLong(1)))
                    .containsExactly(1L, 2L);
        }
    }
}
