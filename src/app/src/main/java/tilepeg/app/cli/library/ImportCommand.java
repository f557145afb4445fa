package tilepeg.app.cli.library;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tilepeg.app.cli.wiring.Subcommand;
import tilepeg.app.library.files.GameFile;

/** {@code tilepeg import}. */
@Command(name = "import")
public final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "help.import.file")
    private Path file = Path.of("");

    @Override
    public void run() {
        GameFile<?, ?> game = GameFile.read(file, wiring().games());
        wiring().withLibrary(library -> {
            environment()
                    .print(library.catalogue().add(game, game.fingerprint()).inWords());
        });
    }
}
