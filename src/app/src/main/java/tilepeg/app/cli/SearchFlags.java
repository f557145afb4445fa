package tilepeg.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tilepeg.app.storage.Faults;
import tilepeg.coach.twenty48.Lookahead;
import tilepeg.coach.twenty48.Network;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.engine.game.BadInputException;

/** The flags that say how the 2048 coach searches. */
final class SearchFlags {
    @Option(names = "--depth", paramLabel = "N", description = "Moves to look ahead (default: 3 on most 4x4 boards).")
    private @Nullable Integer depth;

    @Option(names = "--millis", paramLabel = "N", description = "Look ever further ahead for this long on each move.")
    private @Nullable Integer millis;

    @Option(
            names = "--weights",
            paramLabel = "FILE",
            description = "Use weights from 'train' in place of the app's own.")
    private @Nullable Path weights;

    Lookahead lookahead() {
        if (depth != null && millis != null) {
            throw new BadInputException("give --depth or --millis, not both");
        }
        return depth != null
                ? Lookahead.toDepth(depth)
                : millis != null ? Lookahead.forMillis(millis) : Lookahead.USUAL;
    }

    Twenty48Coach coach() {
        Path file = weights;
        return new Twenty48Coach(() -> file == null ? Network.shipped() : read(file));
    }

    private static Network read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return Network.read(in, file.toString());
        } catch (IOException failure) {
            throw new BadInputException("cannot read " + file + ": " + Faults.reason(failure));
        }
    }
}
