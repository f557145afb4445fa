package tilepeg.app.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tilepeg.app.play.Sitting;
import tilepeg.app.storage.Game;
import tilepeg.app.storage.GameFile;
import tilepeg.app.storage.Library;

/** {@code tilepeg import}. */
@Command(name = "import", description = "Store a game file in the library. It counts toward no statistic.")
final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "A file that 'export' wrote.")
    private Path file = Path.of("");

    @Override
    public void run() {
        Game<?, ?> game = GameFile.read(file, Sitting.KINDS);
        try (Library library = wiring().library()) {
            environment().print(library.catalogue().add(game).inWords());
        }
    }
}
