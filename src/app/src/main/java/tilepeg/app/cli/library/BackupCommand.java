package tilepeg.app.cli.library;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tilepeg.app.cli.wiring.Subcommand;

/** {@code tilepeg backup}. */
@Command(name = "backup")
public final class BackupCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "help.backup.file")
    private Path file = Path.of("");

    @Override
    public void run() {
        wiring().withLibrary(library -> environment().print(library.backups().backUp(file)));
    }
}
