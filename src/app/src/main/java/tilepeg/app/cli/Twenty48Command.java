package tilepeg.app.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tilepeg.app.desktop.Desktop;
import tilepeg.app.play.Seeds;
import tilepeg.app.play.twenty48.Twenty48Play;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Twenty48;

/** {@code tilepeg 2048}. */
@Command(name = "2048", description = "Play 2048.")
final class Twenty48Command implements Runnable {
    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same game on every machine.")
    private @Nullable Long seed;

    @Option(names = "--size", paramLabel = "3..8", description = "Cells along a side (default: 4).")
    private @Nullable Integer size;

    @Option(names = "--board", paramLabel = "BOARD", description = "Start from a position: \"2 2 ./. . ./. 4 .\"")
    private @Nullable String board;

    @Override
    public void run() {
        Environment environment = ((TilepegCommand) spec.root().userObject()).environment();
        Seeds seeds = seed == null ? Seeds.random() : Seeds.startingWith(seed);
        Twenty48 start = start(seeds.next());
        Desktop.open(() -> new Twenty48Play(environment::print, seeds, start));
    }

    private Twenty48 start(long firstSeed) {
        if (board == null) {
            return Twenty48.start(firstSeed, size == null ? Board.CLASSIC_SIZE : size);
        }
        Board given = Board.parse(board);
        if (size != null && size != given.size()) {
            throw new BadInputException("--size is " + size + ", but the board has " + given.size() + " rows");
        }
        return Twenty48.start(firstSeed, given);
    }
}
