package tilepeg.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import tilepeg.app.library.Fixtures;
import tilepeg.engine.twenty48.Twenty48;

class NeverWaitsTest extends WindowTest {
    /** A named pipe that nobody writes to stands for a file that takes long to read. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void playGoesOnWhileAFileIsBeingImported() throws Exception {
        assertThat(new ProcessBuilder("mkfifo", pickedFile().toString()).start().waitFor())
                .isZero();
        open(Twenty48.start(42, 4));
        chord(KeyCode.SHORTCUT, KeyCode.L);
        chord(KeyCode.SHORTCUT, KeyCode.O);

        type(KeyCode.ESCAPE, KeyCode.A);
        assertThat(lastLine()).startsWith("key=A valid=yes");

        Files.write(pickedFile(), Fixtures.bytes("2048-v1.json"));
        await(() -> sessions.library().catalogue().entries().size() == 2);
    }
}
