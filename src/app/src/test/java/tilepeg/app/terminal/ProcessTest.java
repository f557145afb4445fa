package tilepeg.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tilepeg.app.cli.Run;
import tilepeg.app.cli.Script;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("process")
class ProcessTest {
    @TempDir
    Path data;

    @Test
    void aScriptPlaysMoveByMoveInAnyLocaleAndNoJavaFxIsLoaded() throws Exception {
        ProcessBuilder command =
                Run.process(data, List.of("-Xlog:class+load:file=classes.log"), "2048", "--text", "--seed", "42");
        command.directory(data.toFile()).environment().put("LC_ALL", "C");
        try (Script script = new Script(command)) {
            assertThat(script.frame()).hasSize(5);
            assertThat(script.play("a").get(0)).startsWith("key=A valid=yes");
            assertThat(script.play("é").get(0)).isEqualTo("key=É valid=no ignored");
            assertThat(script.finish()).isEmpty();
        }
        assertThat(Files.readString(data.resolve("classes.log")))
                .contains("Twenty48Lines")
                .doesNotContain(" javafx.");
    }

    @Test
    void whenTheReaderGoesAwayItEndsQuietlyWithTheGameSaved() throws Exception {
        try (Script script = new Script(Run.process(data, List.of(), "2048", "--text", "--seed", "42"))) {
            script.frame();
            script.process().getInputStream().close();
            script.send("a");

            assertThat(script.process().waitFor()).isZero();
            assertThat(script.process().getErrorStream()).isEmpty();
        }
        assertThat(Run.in(data, "stats").out()).contains("2048: 1 played");
    }

    @Test
    void aLineLargerThanTheHeapIsRefused() throws Exception {
        try (Script script = new Script(Run.process(data, List.of("-Xmx16m"), "mastermind", "--text"))) {
            script.frame();
            for (int megabyte = 0; megabyte < 20; megabyte++) {
                script.send("1".repeat(1 << 20));
            }

            assertThat(script.play("\n")).containsExactly("refused: the line is longer than 64 KB");
        }
    }

    @Test
    @org.junit.jupiter.api.condition.EnabledOnOs(org.junit.jupiter.api.condition.OS.LINUX)
    void outputThatCannotBeWrittenIsAFailure() throws Exception {
        Process process = Run.process(data, List.of(), "--version")
                .redirectOutput(new File("/dev/full"))
                .start();

        assertThat(process.errorReader().readLine()).isEqualTo("tilepeg: the output could not be written in full");
        assertThat(process.waitFor()).isEqualTo(1);
    }
}
