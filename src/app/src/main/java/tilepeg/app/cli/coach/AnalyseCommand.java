package tilepeg.app.cli.coach;

import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tilepeg.app.cli.wiring.Subcommand;
import tilepeg.app.desktop.Toolkit;
import tilepeg.app.desktop.window.Opening;
import tilepeg.app.library.Catalogue;
import tilepeg.app.library.files.GameFile;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.Seeds;
import tilepeg.engine.game.Position;

/** {@code tilepeg analyse}, with a stored game, a file or nothing after it. Each game adds a command below it. */
@Command(name = "analyse", aliases = "analyze")
public final class AnalyseCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "ID|FILE", descriptionKey = "help.analyse.id")
    private @Nullable String which;

    @Override
    public void run() {
        String given = which;
        wiring().openWindow(Seeds.random(), true, sessions -> {
            if (given == null) {
                return new Opening.Analyse(Optional.empty(), Optional.empty());
            }
            if (gameNumber(given).isEmpty()) {
                return opening(wiring().read(given));
            }
            Catalogue catalogue = sessions.library().catalogue();
            Entry entry = catalogue.find(gameNumber(given));
            GameFile<?, ?> file = wiring().load(sessions.library(), entry);
            // So that a window which cannot open marks nothing.
            Toolkit.await();
            catalogue.noteExamined(entry.id(), file.game(), OptionalDouble.empty());
            return opening(file);
        });
    }

    private static <P extends Position<P, M>, M> Opening opening(GameFile<P, M> file) {
        return new Opening.Analyse(
                Optional.of(file.definition()),
                file.definition().analysisOf(file.game().history().beforeItsEnd()));
    }
}
