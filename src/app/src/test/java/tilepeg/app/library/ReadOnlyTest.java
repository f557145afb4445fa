package tilepeg.app.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilepeg.app.cli.Script;
import tilepeg.app.library.records.Entry;

@EnabledOnOs(OS.LINUX)
@Tag("process")
class ReadOnlyTest extends LibraryTest {
    @AfterEach
    void allowCleaningUp() {
        assertThat(data.toFile().setWritable(true)).isTrue();
    }

    private String output(String... args) throws Exception {
        try (Script script = script(args)) {
            String out = String.join("\n", script.frame());
            assertThat(script.finish()).isEmpty();
            return out;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"library-v1.db", "library-v2.db"})
    void aProtectedFolderIsReadAndLeftAsItWas(String fixture) throws Exception {
        Files.write(file(), Fixtures.bytes(fixture));
        command("chmod", "-R", "a-w", data.toString());

        assertThat(output("games")).hasLineCount(2);
        assertThat(output("stats")).contains("best score 208");
        assertThat(output("export", "2")).contains("mastermind");
        assertThat(output("review", "2")).startsWith("You broke the code");
        assertThat(data.toFile().list()).containsExactly("library.db");
        assertThat(elsewhere).isEmptyDirectory();
    }

    @Test
    void theLogOfAKilledRunIsReadThereToo() throws Exception {
        try (Script script = script("2048", "--text", "--seed", "1")) {
            script.frame();
            script.play("a");
            script.play("s");
        }
        command("chmod", "-R", "a-w", data.toString());

        assertThat(output("games")).contains("2 moves");
    }

    @Test
    void aProtectedFolderWithNoLibraryHasNoGames() throws Exception {
        command("chmod", "a-w", data.toString());

        assertThat(output("games", "--json")).isEqualTo("[]");
    }

    @Test
    void savingWorksAgainOnceTheLibraryCanBeWritten() throws Exception {
        play("a", "1");
        command("chmod", "a-w", file().toString());
        assertThat(output("stats")).contains("1 played");
        // As the first release left it.
        command("chmod", "a-w", Files.createFile(data.resolve("library.db-shm")).toString());
        command("chmod", "u+w", file().toString());

        try (Script script = script("2048", "--text")) {
            script.send("s");
            assertThat(script.finish()).isEmpty();
        }

        assertThat(entries()).extracting(Entry::moves).containsExactly(2);
    }
}
