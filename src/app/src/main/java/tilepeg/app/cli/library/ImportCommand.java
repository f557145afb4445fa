package tilepeg.app.cli.library;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tilepeg.app.cli.wiring.Subcommand;
import tilepeg.app.library.files.GameFile;

/** {@code tilepeg import}. */
@Command(name = "import")
public final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "FILE|-", descriptionKey = "help.import.file")
    private String file = "";

    @Override
    public void run() {
        GameFile<?, ?> game = wiring().read(file);
        wiring().withLibrary(library -> {
            environment()
                    .print(library.catalogue().add(game, game.fingerprint()).inWords());
        });
    }
}
