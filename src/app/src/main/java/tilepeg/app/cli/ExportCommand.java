package tilepeg.app.cli;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.GameFile;
import tilepeg.app.storage.Library;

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
        try (Library library = wiring().library()) {
            Entry entry = library.catalogue().find(id == null ? OptionalLong.empty() : OptionalLong.of(id));
            environment().print(GameFile.write(Wiring.load(library, entry)));
        }
    }
}
