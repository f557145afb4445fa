package tilepeg.app.cli.games.twenty48;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tilepeg.app.cli.coach.ThreadsFlag;
import tilepeg.app.cli.wiring.Subcommand;
import tilepeg.app.text.FileFaults;
import tilepeg.coach.twenty48.training.Training;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.ForeseenException;
import tilepeg.engine.game.Phrase;

/** {@code tilepeg train}. */
@Command(name = "train")
public final class TrainCommand extends Subcommand {
    private static final long MILLION = 1_000_000;

    @Option(names = "--moves", paramLabel = "MILLIONS", descriptionKey = "help.train.moves")
    private int millions = 6000;

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "help.train.seed")
    private long seed = 1;

    @Option(names = "--out", paramLabel = "FILE", descriptionKey = "help.train.out")
    private Path out = Path.of("weights.bin");

    @Option(names = "--checkpoint", paramLabel = "FILE", descriptionKey = "help.train.checkpoint")
    private @Nullable Path checkpoint;

    @Mixin
    private ThreadsFlag threads = new ThreadsFlag();

    @Override
    public void run() {
        if (millions < 1) {
            throw new BadInputException("training.moves", millions);
        }
        Path progress = checkpoint != null ? checkpoint : Path.of(out + ".checkpoint");
        for (Path file : List.of(out, progress)) {
            // Said now, and not after an hour of training.
            Path folder = file.toAbsolutePath().getParent();
            if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder) || Files.isDirectory(file)) {
                throw new BadInputException("training.bad-file", file);
            }
        }
        try {
            new Training(millions * MILLION, threads.count(), seed, progress, out).run(this::report);
            environment().print(Phrase.of("training.wrote", out, Files.size(out)));
        } catch (IOException failure) {
            throw new ForeseenException(Phrase.of("training.stopped", FileFaults.reason(failure)), failure);
        }
    }

    private void report(Training.Report report) {
        double minutesLeft = Math.max(0, millions * MILLION - report.moves()) / report.movesPerSecond() / 60;
        environment()
                .complain(Phrase.of(
                        "progress.training",
                        report.moves() / MILLION,
                        millions,
                        Math.round(report.meanScore()),
                        Math.round(report.movesPerSecond()),
                        Math.round(minutesLeft)));
    }
}
