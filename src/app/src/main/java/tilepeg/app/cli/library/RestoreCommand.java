package tilepeg.app.cli.library;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tilepeg.app.cli.wiring.Subcommand;

/** {@code tilepeg restore}. */
@Command(name = "restore")
public final class RestoreCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "help.restore.file")
    private Path file = Path.of("");

    @Override
    public void run() {
        wiring().withLibrary(library ->
                environment().print(library.backups().restore(file).inWords()));
    }
}
