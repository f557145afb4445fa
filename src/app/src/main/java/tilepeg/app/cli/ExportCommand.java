package tilepeg.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tilepeg.app.storage.GameFile;

/** {@code tilepeg export}. */
@Command(name = "export", description = "Write a game file to standard output.")
final class ExportCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "ID",
            description = "A number from 'games' (default: the game last played).")
    private @Nullable Long id;

    @Override
    public void run() {
        environment()
                .print(GameFile.write(wiring().storedGame(id == null ? OptionalLong.empty() : OptionalLong.of(id))));
        if (environment().out().checkError()) {
            throw new UncheckedIOException("the game could not be written to the output in full", new IOException());
        }
    }
}
