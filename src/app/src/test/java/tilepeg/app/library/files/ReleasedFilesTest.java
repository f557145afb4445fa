package tilepeg.app.library.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilepeg.app.cli.Run;
import tilepeg.app.library.Fixtures;

class ReleasedFilesTest {
    @TempDir
    Path data;

    @ParameterizedTest
    @ValueSource(strings = {"2048-v1.json", "2048-v2.json", "2048-v3.json", "mastermind-v1.json"})
    void aGameFileOfEachVersionComesBackAsItWentIn(String fixture) throws IOException {
        String file = new String(Fixtures.bytes(fixture), StandardCharsets.UTF_8);

        assertThat(Run.fed(file, data, "import", "-").err()).isEmpty();

        assertThat(Run.in(data, "export", "1").out()).isEqualTo(file);
    }
}
