package tilepeg.app.cli.games.twenty48;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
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
    private static final int MAIN_MILLIONS = 6000;
    private static final int LATE_MILLIONS = 2000;

    @Option(names = "--moves", paramLabel = "MILLIONS", descriptionKey = "help.train.moves")
    private @Nullable Integer asked;

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "help.train.seed")
    private long seed = 1;

    @Option(names = "--out", paramLabel = "FILE", descriptionKey = "help.train.out")
    private @Nullable Path file;

    @Option(names = "--checkpoint", paramLabel = "FILE", descriptionKey = "help.train.checkpoint")
    private @Nullable Path checkpoint;

    @Option(names = "--late", descriptionKey = "help.train.late")
    private boolean late;

    @Mixin
    private ThreadsFlag threads = new ThreadsFlag();

    @Override
    public void run() {
        int millions = Objects.requireNonNullElse(asked, late ? LATE_MILLIONS : MAIN_MILLIONS);
        Path out = Objects.requireNonNullElse(file, Path.of(late ? "late-weights.bin" : "weights.bin"));
        if (millions < 1) {
            throw new BadInputException("training.moves", millions);
        }
        Path progress = checkpoint != null ? checkpoint : Path.of(out + ".checkpoint");
        List.of(out, progress).forEach(TrainCommand::requireWritable);
        try {
            Training training = new Training(millions * MILLION, threads.count(), seed, progress, out);
            if (late) {
                training.runLate(report -> report("progress.training.late", report, millions));
            } else {
                training.run(report -> report("progress.training", report, millions));
            }
            environment().print(Phrase.of("training.wrote", out, Files.size(out)));
        } catch (IOException failure) {
            throw new ForeseenException(Phrase.of("training.stopped", FileFaults.reason(failure)), failure);
        }
    }

    /** Said now, and not after an hour of training. */
    private static void requireWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder) || Files.isDirectory(file)) {
            throw new BadInputException("training.bad-file", file);
        }
    }

    private void report(String key, Training.Report report, int millions) {
        double minutesLeft = Math.max(0, millions * MILLION - report.moves()) / report.movesPerSecond() / 60;
        environment()
                .complain(Phrase.of(
                        key,
                        report.moves() / MILLION,
                        millions,
                        Math.round(report.meanScore()),
                        Math.round(report.movesPerSecond()),
                        Math.round(minutesLeft)));
    }
}
