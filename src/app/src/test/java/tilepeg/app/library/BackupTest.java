package tilepeg.app.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.util.WaitForAsyncUtils;
import tilepeg.app.cli.Run;
import tilepeg.app.cli.Script;
import tilepeg.app.library.records.Entry;

/** The automatic backups, and the two commands. */
@Tag("process")
class BackupTest extends LibraryTest {
    private Path copy() {
        return elsewhere.resolve("my games?.db");
    }

    @Test
    void anExitMakesABackupOnlyIfSomethingHasChanged() throws Exception {
        play("asd", "1");
        Run.in(data, "stats");
        assertThat(backupsIn(data)).hasSize(1);

        play("as", "2");
        Files.copy(backupsIn(data).get(1), elsewhere.resolve("library.db"));
        assertThat(contents(elsewhere)).isEqualTo(contents(data));
    }

    @Test
    void aLibraryWithNoBackupGetsOneWhileItIsOpen() throws Exception {
        Files.write(file(), Fixtures.bytes("library-v3.db"));
        try (Library library = Sessions.in(data, Runnable::run, line -> {}).library()) {
            library.settings().all();

            WaitForAsyncUtils.waitFor(
                    30, TimeUnit.SECONDS, () -> !library.backups().listed().isEmpty());
            assertThat(library.backups().listed())
                    .extracting(BackupBook.Listed::games)
                    .containsExactly((long) library.catalogue().entries().size());
        }
    }

    @Test
    void aLongRunMakesBackupsAsItGoes() throws Exception {
        MovingClock clock = new MovingClock();
        try (Library library =
                Sessions.in(data, Runnable::run, line -> {}, clock).library()) {
            library.settings().put("theme", "dark");
            clock.pass(Duration.ofMinutes(11));
            library.settings().put("theme", "light");

            WaitForAsyncUtils.waitFor(
                    30, TimeUnit.SECONDS, () -> !backupsIn(data).isEmpty());
            Files.copy(backupsIn(data).get(0), elsewhere.resolve("library.db"));
            assertThat(contents(elsewhere)).containsExactly("settings|theme|light");
        }
    }

    @Test
    void aBackupReplacesOnlyAnEarlierBackupAndIsNoGameToImport() throws Exception {
        play("asd", "1");
        Path letter = Files.writeString(elsewhere.resolve("letter.txt"), "Dear all,");

        assertThat(Run.in(data, "backup", letter.toString()).err()).contains("it is there already, and is no backup");
        assertThat(letter).hasContent("Dear all,");
        assertThat(Run.in(data, "backup", copy().toString()).status()).isZero();
        assertThat(Run.in(data, "backup", copy().toString()).status()).isZero();
        assertThat(Run.in(data, "import", copy().toString()).err()).contains("tilepeg restore");
    }

    @Test
    void aFirstRunHasABackupAfterAMinute() throws Exception {
        MovingClock clock = new MovingClock();
        try (Library library =
                Sessions.in(data, Runnable::run, line -> {}, clock).library()) {
            library.settings().put("theme", "dark");
            clock.pass(Duration.ofSeconds(61));
            library.settings().put("theme", "light");

            WaitForAsyncUtils.waitFor(
                    30, TimeUnit.SECONDS, () -> !backupsIn(data).isEmpty());
            assertThat(library.backups().listed()).hasSize(1);
        }
    }

    @Test
    void aFewRecentOnesAreKeptAndAFewOlder() {
        MovingClock clock = new MovingClock();
        for (int run = 0; run < 40; run++) {
            clock.pass(run < 30 ? Duration.ofDays(4) : Duration.ofHours(1));
            try (Library library =
                    Sessions.in(data, Runnable::run, line -> {}, clock).library()) {
                library.settings().put("run", "" + run);
            }
        }

        assertThat(backupsIn(data))
                .extracting(file -> file.getFileName().toString().substring(5, 13))
                .containsExactly("03-30_00", "04-23_00", "04-27_00", "05-01_08", "05-01_09", "05-01_10");
    }

    @Test
    void aRestoreCanBeTakenBack() throws Exception {
        play("asd", "1");
        List<String> first = contents(data);
        assertThat(Run.in(data, "backup", copy().toString()).out()).startsWith("backed up to");
        play("as", "2");
        List<String> second = contents(data);

        String said = Run.in(data, "restore", copy().toString()).out();
        assertThat(said).startsWith("restored 1 game.");
        assertThat(contents(data)).isEqualTo(first);
        Run.in(data, "restore", said.strip().replaceAll(".* kept as ", ""));
        assertThat(contents(data)).isEqualTo(second);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void bothAreSafeDuringPlay() throws Exception {
        try (Script script = script("2048", "--text", "--seed", "1", "--size", "8")) {
            script.frame();
            script.play("a");
            assertThat(Run.in(data, "backup", copy().toString()).status()).isZero();
            script.play("s");
            play("asd", "2");
            assertThat(Run.in(data, "restore", copy().toString()).out()).startsWith("restored 1 game.");
            script.play("d");
        }
        assertThat(entries()).extracting(Entry::moves).containsExactly(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"library-v1.db", "library-v2.db", "library-v3.db", "library-v4.db"})
    void aLibraryOfEachVersionCanBeRestored(String fixture) throws Exception {
        Files.write(copy(), Fixtures.bytes(fixture));

        assertThat(Run.in(data, "restore", copy().toString()).err()).isEmpty();
        assertThat(Run.in(data, "export", "1").out().getBytes(StandardCharsets.UTF_8))
                .isEqualTo(Fixtures.bytes("2048-v1.json"));
    }

    @Test
    void whatIsNoWholeLibraryIsRefusedAndNothingChanges() throws Exception {
        play("asd", "1");
        List<String> before = contents(data);
        byte[] whole = Files.readAllBytes(file());
        Map<Path, String> reasons = Map.of(
                elsewhere.resolve("none"),
                "there is no such file",
                elsewhere,
                "it is a folder",
                file(),
                "it is the library itself",
                Files.createFile(elsewhere.resolve("empty")),
                "it is not a Tilepeg library",
                Files.write(elsewhere.resolve("game"), Fixtures.bytes("2048-v1.json")),
                "it is not a Tilepeg library",
                Files.write(elsewhere.resolve("cut"), Arrays.copyOf(whole, whole.length / 2)),
                "it is damaged",
                Files.write(
                        elsewhere.resolve("newer"),
                        ByteBuffer.wrap(whole.clone()).putInt(60, 99).array()),
                "a newer version");

        reasons.forEach((bad, reason) -> {
            Run run = Run.in(data, "restore", bad.toString());
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains(reason);
        });
        assertThat(Run.in(data, "backup", file().toString()).err()).contains("it is the library itself");
        assertThat(Run.in(data, "import", file().toString()).err()).contains("it is the library itself");
        assertThat(contents(data)).isEqualTo(before);
        assertThat(backupsIn(data)).hasSize(1);
    }

    @Test
    void fifteenMegabytesThatAreNoGameAreRefusedInASmallHeap() throws Exception {
        for (String item : List.of("{},", "[],", "{\"a\":1},", "7,")) {
            Path file = Files.writeString(
                    elsewhere.resolve("big.json"), "{\"a\":[" + item.repeat(15_000_000 / item.length()) + "0]}");
            Process run = Run.process(data, List.of("-Xmx256m"), "import", file.toString())
                    .start();

            assertThat(run.errorReader().lines()).singleElement().asString().contains("cannot read big.json");
            assertThat(run.waitFor()).isEqualTo(2);
        }
    }
}
