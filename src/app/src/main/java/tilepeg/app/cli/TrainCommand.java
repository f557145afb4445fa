package tilepeg.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tilepeg.app.play.Printable;
import tilepeg.app.storage.Faults;
import tilepeg.coach.twenty48.Training;
import tilepeg.engine.game.BadInputException;

/** {@code tilepeg train}. */
@Command(name = "train", description = "Train the 2048 coach's network by self-play. Run it again to resume.")
final class TrainCommand extends Subcommand {
    private static final long MILLION = 1_000_000;

    @Option(
            names = "--moves",
            paramLabel = "MILLIONS",
            description = "Moves to learn from in all, in millions (default: 6000).")
    private int millions = 6000;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the games (default: 1).")
    private long seed = 1;

    @Option(names = "--out", paramLabel = "FILE", description = "Where the weights go (default: weights.bin).")
    private Path out = Path.of("weights.bin");

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Where 270 MB of progress is kept (default: beside the weights).")
    private @Nullable Path checkpoint;

    @Mixin
    private ThreadsFlag threads = new ThreadsFlag();

    @Override
    public void run() {
        if (millions < 1) {
            throw new BadInputException("--moves must be at least 1, not " + millions);
        }
        Path progress = checkpoint != null ? checkpoint : Path.of(out + ".checkpoint");
        for (Path file : List.of(out, progress)) {
            // Said now, and not after an hour of training.
            Path folder = file.toAbsolutePath().getParent();
            if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder) || Files.isDirectory(file)) {
                throw new BadInputException(
                        "cannot write " + file + ": it must be a file in a folder that can be written");
            }
        }
        try {
            new Training(millions * MILLION, threads.count(), seed, progress, out).run(this::report);
            environment().print("wrote " + Printable.of(out.toString()) + ": " + Files.size(out) + " bytes");
        } catch (IOException failure) {
            throw new UncheckedIOException(
                    "training stopped, since its files cannot be used: " + Faults.reason(failure), failure);
        }
    }

    private void report(Training.Report report) {
        double minutesLeft = Math.max(0, millions * MILLION - report.moves()) / report.movesPerSecond() / 60;
        environment()
                .complain("training: " + report.moves() / MILLION + " of " + millions + " million moves, mean score "
                        + Math.round(report.meanScore()) + ", " + Math.round(report.movesPerSecond())
                        + " moves a second, about " + Math.round(minutesLeft) + " min left");
    }
}
