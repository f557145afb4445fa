package tilepeg.app.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilepeg.app.cli.Run;
import tilepeg.app.cli.Script;
import tilepeg.app.library.records.Entry;

/** Every way out leaves {@code library.db} whole, and a backup that is put in its place comes to no harm. */
@EnabledOnOs(OS.LINUX)
@Tag("process")
class ReplacedFileTest extends LibraryTest {
    private static final String TWELVE_MOVES = "asdw".repeat(3);

    private Script playing() throws IOException {
        Script script = script("2048", "--text", "--seed", "1", "--size", "8");
        script.frame();
        return script;
    }

    private static void playTwelve(Script script) throws IOException {
        for (String key : TWELVE_MOVES.split("")) {
            assertThat(script.play(key).get(0)).contains("valid=yes");
        }
    }

    private static void signal(Script script, String name) throws Exception {
        command("sh", "-c", "kill -" + name + " " + script.process().pid());
        script.process().waitFor();
    }

    private List<Entry> entriesOfTheFileAlone() throws IOException {
        Path folder = Files.createDirectory(elsewhere.resolve("alone"));
        Files.copy(file(), folder.resolve("library.db"));
        return entriesIn(folder);
    }

    /** Two games of 3 and 2 moves, from an earlier run of this library. */
    private Path backup() throws IOException {
        play("asd", "2");
        play("as", "3");
        return Files.copy(file(), elsewhere.resolve("backup.db"));
    }

    private void restore(Path backup, boolean inPlace) throws IOException {
        if (inPlace) {
            Files.write(file(), Files.readAllBytes(backup));
        } else {
            Files.move(backup, file(), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "INT", "HUP"})
    void aSignalWritesWhatWasHeldIntoTheOneFile(String name) throws Exception {
        try (Script script = playing();
                Connection lock = outsider()) {
            lock.createStatement().execute("BEGIN EXCLUSIVE");
            playTwelve(script);
            lock.createStatement().execute("ROLLBACK");
            signal(script, name);

            // The other connection is still open, so closing alone would not have done it.
            assertThat(entriesOfTheFileAlone()).extracting(Entry::moves).containsExactly(12);
        }
    }

    @Test
    void aSignalSaysWhatCannotBeWritten() throws Exception {
        try (Script script = playing()) {
            script.play("w");
            limitFiles(script, "0");
            playTwelve(script);
            signal(script, "TERM");

            assertThat(script.process().errorReader().lines())
                    .anyMatch(line -> line.contains("the latest changes were not saved"))
                    .anyMatch(line -> line.contains("so keep library.db-wal with it"));
        }
    }

    @ParameterizedTest
    @CsvSource({"false, a, 13", "true, a, 13", "false, '', 12", "true, '', 12"})
    void aBackupThatIsRestoredDuringPlayGainsTheRunningGame(boolean inPlace, String keysAfter, int moves)
            throws Exception {
        Path backup = backup();
        play("asdwa", "4");
        try (Script script = playing()) {
            playTwelve(script);
            restore(backup, inPlace);
            script.send(keysAfter);
            assertThat(script.finish()).isEmpty();
        }

        assertThat(entriesOfTheFileAlone()).extracting(Entry::moves).containsExactly(moves, 2, 3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theLogOfAKilledRunIsNotAppliedToABackup(boolean inPlace) throws Exception {
        Path backup = backup();
        try (Script script = playing()) {
            playTwelve(script);
        }
        assertThat(data.resolve("library.db-wal")).isNotEmptyFile();

        restore(backup, inPlace);

        assertThat(entries()).extracting(Entry::moves).containsExactly(2, 3);
    }

    @Test
    void aFolderThatIsCopiedWholeAfterAKillKeepsItsLog() throws Exception {
        try (Script script = playing()) {
            playTwelve(script);
        }
        for (String name : List.of("library.db-wal", "library.db")) {
            Files.copy(data.resolve(name), elsewhere.resolve(name));
        }

        assertThat(entriesIn(elsewhere)).extracting(Entry::moves).containsExactly(12);
    }

    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false", "true, true"})
    void aBackupIsSafeFromARunThatHasMadeNoMove(boolean inPlace, boolean migrated) throws Exception {
        Run.fed("asdwry".repeat(100), elsewhere.resolve("large"), "2048", "--text", "--seed", "1", "--size", "8");
        if (migrated) {
            Files.write(file(), Fixtures.bytes("library-v1.db"));
        }
        try (Script script = script("2048", "--text")) {
            script.frame();
            restore(elsewhere.resolve("large/library.db"), inPlace);
            assertThat(Run.in(data, "stats").err()).isEmpty();
            script.send("asdw");
            assertThat(script.finish()).isEmpty();
        }

        assertThat(entriesOfTheFileAlone()).hasSize(102);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCopyFromEarlierInAKilledRunIsSafeFromItsLog(boolean inPlace) throws Exception {
        Path copy = elsewhere.resolve("copy.db");
        try (Script script = playing()) {
            for (int key = 0; key < 2650; key++) {
                if (key == 50) {
                    try (Connection connection = outsider()) {
                        connection.createStatement().executeUpdate("backup to '" + copy + "'");
                    }
                }
                script.play("asdw".substring(key % 4, key % 4 + 1));
            }
        }
        restore(copy, inPlace);

        assertThat(entries()).extracting(Entry::moves).containsExactly(50);
    }
}
