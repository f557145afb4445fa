package tilepeg.app.cli.wiring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilepeg.app.cli.Run;
import tilepeg.app.text.Messages;

class CrashLogTest {
    @TempDir
    Path data;

    @Test
    void anUnforeseenFailureGoesToALogThatTheMessageNames() {
        InputStream broken = new InputStream() {
            @Override
            public int read() {
                throw new IllegalStateException("a fault of ours");
            }
        };

        Run run = Run.fed(broken, data, "2048", "--text");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err())
                .isEqualTo("tilepeg: something went wrong. The details are in " + data.resolve("errors.log") + "\n");
        assertThat(data.resolve("errors.log")).content().contains("a fault of ours", "at tilepeg.app.terminal");
    }

    @Test
    void ifTheLogCannotBeWrittenTheMessageHasTheFailure() throws IOException {
        CrashLog log = new CrashLog(Files.createFile(data.resolve("a file")));

        assertThat(Messages.ENGLISH.of(log.record(new IllegalStateException("a fault of ours"))))
                .contains("a fault of ours", "cannot be written");
    }
}
