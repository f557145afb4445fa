package tilepeg.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import picocli.CommandLine;

/** The answer to {@code --version}, which the build writes into a resource. */
final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
        try (InputStream resource = Objects.requireNonNull(Version.class.getResourceAsStream("version.txt"))) {
            return new String[] {"tilepeg " + new String(resource.readAllBytes(), StandardCharsets.UTF_8).strip()};
        }
    }
}
