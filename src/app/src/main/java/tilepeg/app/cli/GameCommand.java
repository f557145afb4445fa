package tilepeg.app.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tilepeg.app.play.Play;
import tilepeg.app.play.Seeds;
import tilepeg.app.play.Sitting;
import tilepeg.app.terminal.TextGame;

/** The base of the commands that play a game. */
abstract class GameCommand extends Subcommand {
    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same game on every machine.")
    private @Nullable Long seed;

    @Option(names = "--text", description = "Play in the terminal, or through a pipe. Needs no display.")
    private boolean text;

    /** Picks this command's game, and plans a new one if the flags describe it. */
    abstract Play<?, ?> prepare(Sitting sitting);

    /** This command's game as text. */
    abstract TextGame asText(Sitting sitting);

    final boolean hasWindow() {
        return !text;
    }

    final boolean isSeeded() {
        return seed != null;
    }

    @Override
    public final void run() {
        Seeds seeds = seed == null ? Seeds.random() : Seeds.startingWith(seed);
        if (text) {
            wiring().playAsText(seeds, sitting -> {
                prepare(sitting);
                return asText(sitting);
            });
        } else {
            wiring().openWindow(seeds, sitting -> Optional.of(prepare(sitting)));
        }
    }
}
