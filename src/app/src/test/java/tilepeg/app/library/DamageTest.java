package tilepeg.app.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tilepeg.app.cli.Run;
import tilepeg.app.cli.Script;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.Records;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.BadInputException;

class DamageTest extends LibraryTest {
    private static final int PAGE = 4096;
    private static final int GAMES = 60;

    private byte[] sixtyGames() throws Exception {
        Run.fed(("asdw".repeat(20) + "ry").repeat(GAMES - 1) + "asdw", data, "2048", "--text", "--seed", "1");
        tamper("INSERT INTO settings VALUES ('theme', 'dark')");
        return Files.readAllBytes(file());
    }

    private static List<Path> keptIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(path -> path.getFileName().toString().startsWith("library-"))
                    .toList();
        }
    }

    /** Opens every game, and returns the files of those that open. */
    private static List<String> exportAll(Library library) {
        List<String> files = new ArrayList<>();
        library.catalogue().entries();
        for (long id = 1; id <= GAMES; id++) {
            try {
                files.add(library.catalogue().load(Twenty48Definition.GAME, id).export());
            } catch (BadInputException gone) {
                assertThat(Messages.ENGLISH.of(gone.reason())).endsWith("it is no longer in the library");
            }
        }
        return files;
    }

    @Test
    void whicheverPageIsLostAllElseComesOverAndIsCounted() throws Exception {
        byte[] whole = sixtyGames();
        List<String> games;
        Records records;
        try (Library library = Sessions.in(data, Runnable::run, line -> {}).library()) {
            games = exportAll(library);
            records = library.records(Twenty48Definition.GAME).overall();
        }
        List<Integer> carried = new ArrayList<>();
        int withSettings = 0;

        for (int page = 0; page < whole.length / PAGE; page++) {
            Path folder = Files.createDirectory(elsewhere.resolve("page" + page));
            byte[] damaged = whole.clone();
            Arrays.fill(damaged, page * PAGE, (page + 1) * PAGE, (byte) 0);
            Files.write(folder.resolve("library.db"), damaged);
            try (Library library =
                    Sessions.in(folder, Runnable::run, line -> {}).library()) {
                List<String> notices = new ArrayList<>();
                library.onNotice(notice -> notices.add(Messages.ENGLISH.of(notice.text())));
                exportAll(library);
                withSettings += library.settings().all().size();
                List<String> after = exportAll(library);

                assertThat(games).containsAll(after);
                assertThat(library.catalogue().entries()).hasSameSizeAs(after);
                if (after.size() == GAMES) {
                    assertThat(library.records(Twenty48Definition.GAME).overall())
                            .isEqualTo(records);
                } else {
                    assertThat(notices)
                            .singleElement()
                            .asString()
                            .contains(after.size() + " game", (GAMES - after.size()) + " did not");
                    assertThat(keptIn(folder))
                            .singleElement()
                            .satisfies(kept -> assertThat(kept).hasBinaryContent(damaged));
                }
                carried.add(after.size());
            }
        }

        // A page holds many games, or the moves of a few.
        assertThat(carried).allMatch(count -> count >= GAMES / 4);
        assertThat(carried).filteredOn(count -> count > 50 && count < GAMES).hasSizeGreaterThan(10);
        assertThat(withSettings).isEqualTo(carried.size() - 1);
    }

    static Stream<Arguments> damage() {
        return Stream.of(
                Arguments.of("no game could be read", (UnaryOperator<byte[]>)
                        whole -> "not a database".repeat(99).getBytes(StandardCharsets.UTF_8)),
                Arguments.of("[1-9]\\d games came over", (UnaryOperator<byte[]>)
                        whole -> Arrays.copyOf(whole, whole.length * 7 / 8)),
                Arguments.of("no game could be read", (UnaryOperator<byte[]>) whole -> {
                    Arrays.fill(whole, PAGE, whole.length, (byte) 0x5A);
                    return whole;
                }));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("damage")
    void theDamagedFileIsKeptByteForByteAndPlayGoesOn(String message, UnaryOperator<byte[]> damage) throws Exception {
        byte[] damaged = damage.apply(sixtyGames());
        Files.write(file(), damaged);

        Run run = play("as", "2");

        assertThat(run.status()).isZero();
        assertThat(run.err()).hasLineCount(1).containsPattern(message);
        assertThat(Path.of(run.err().strip().replaceAll(".* kept as ", ""))).hasBinaryContent(damaged);
        assertThat(entries().get(0).moves()).isEqualTo(2);
    }

    @Test
    void aDamagedLibraryOfTheFirstVersionIsSalvagedToo() throws Exception {
        byte[] released = Fixtures.bytes("library-v1.db");
        Files.write(file(), Arrays.copyOf(released, released.length - PAGE));

        Run run = Run.in(data, "stats");

        assertThat(run.err()).contains("2 games came over");
        assertThat(run.out()).contains("best score 208", "1 won");
    }

    /** In a sticky folder, another user's file can be written but not replaced. Only root can set that up. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aDamagedLibraryThatCannotBeReplacedIsCopiedOnce() throws Exception {
        assumeTrue(ROOT);
        Files.writeString(file(), "not a database".repeat(99));
        command("chmod", "1777", data.toString(), file().toString());
        command("chown", "65534", data.toString(), file().toString());

        for (int run = 0; run < 2; run++) {
            try (Script script = script("2048", "--text")) {
                script.send("asdw");
                assertThat(script.finish()).contains("is damaged, and cannot be replaced", "were not saved");
            }
        }

        assertThat(keptIn(data)).hasSize(1);
    }

    @Test
    void aGameThatWasDeletedDoesNotComeBackAndTheLogIsTakenIn() throws Exception {
        sixtyGames();
        try (Library library = Sessions.in(data, Runnable::run, line -> {}).library()) {
            for (long id = 1; id <= 50; id++) {
                library.catalogue().delete(id);
                library.catalogue().purge(id);
            }
        }
        try (Script killed = script("2048", "--text", "--seed", "1", "--size", "8")) {
            killed.frame();
            killed.play("a");
            killed.play("s");
        }
        byte[] damaged = Files.readAllBytes(file());
        // The settings.
        Arrays.fill(damaged, 4 * PAGE, 5 * PAGE, (byte) 0);
        Files.write(file(), damaged);

        try (Library library = Sessions.in(data, Runnable::run, line -> {}).library()) {
            library.settings().all();
        }

        assertThat(keptIn(data)).hasSize(2);
        assertThat(entries()).hasSize(11).first().extracting(Entry::moves).isEqualTo(2);
    }
}
