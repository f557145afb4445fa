package tilepeg.app.cli;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tilepeg.app.play.Play;
import tilepeg.app.play.Sitting;
import tilepeg.app.play.twenty48.Twenty48Play;
import tilepeg.app.storage.Origin;
import tilepeg.app.terminal.TextGame;
import tilepeg.app.terminal.twenty48.Twenty48Text;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Twenty48;

/** {@code tilepeg 2048}. */
@Command(name = "2048", description = "Play 2048.")
final class Twenty48Command extends GameCommand {
    @Option(names = "--size", paramLabel = "3..8", description = "Cells along a side (default: 4).")
    private @Nullable Integer size;

    @Option(names = "--board", paramLabel = "BOARD", description = "Practise from a position: \"2 2 ./. . ./. 4 .\"")
    private @Nullable String board;

    @Override
    Play<?, ?> prepare(Sitting sitting) {
        Twenty48Play play = sitting.twenty48();
        if (board != null) {
            Board given = size == null ? Board.parse(board) : Board.parse(board).requireSize(size);
            play.plan(seed -> Twenty48.start(seed, given), Origin.PRACTICE);
        } else if (size != null || isSeeded()) {
            int side = Objects.requireNonNullElse(size, Board.CLASSIC_SIZE);
            play.plan(seed -> Twenty48.start(seed, side), Origin.PLAYED);
        }
        return play;
    }

    @Override
    TextGame asText(Sitting sitting) {
        return new Twenty48Text(sitting.twenty48());
    }
}
