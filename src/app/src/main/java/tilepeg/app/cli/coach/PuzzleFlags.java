package tilepeg.app.cli.coach;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tilepeg.app.session.Seeds;

/** The flags that choose a puzzle, in either game. */
public final class PuzzleFlags {
    @Option(names = "--level", paramLabel = "1..5", descriptionKey = "help.puzzle.level")
    private int level = 3;

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "help.puzzle.seed")
    private @Nullable Long seed;

    public int level() {
        return level;
    }

    public long seed() {
        return seed == null ? Seeds.random().next() : seed;
    }
}
