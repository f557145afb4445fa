package tilepeg.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tilepeg.app.play.Seeds;

/** {@code tilepeg} itself, which opens the home screen, and the flags that every command shares. */
@Command(
        name = "tilepeg",
        description = "2048 and Mastermind, with a coach. With no command, opens the home screen.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Version.class)
final class TilepegCommand implements Runnable {
    private static final List<Class<?>> SUBCOMMANDS = List.of(
            Twenty48Command.class,
            MastermindCommand.class,
            StatsCommand.class,
            GamesCommand.class,
            ExportCommand.class,
            ImportCommand.class,
            ReviewCommand.class,
            HintCommand.class,
            BenchCommand.class,
            TrainCommand.class);

    private final Environment environment;

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Where games are kept (default: $TILEPEG_HOME, else the platform's folder).")
    private @Nullable Path dataFolder;

    TilepegCommand(Environment environment) {
        this.environment = environment;
    }

    /** Describing a command to the parser takes time, so where the first word names one, the others are left out. */
    static List<Class<?>> subcommandsFor(String... args) {
        if (args.length == 0) {
            return List.of();
        }
        for (Class<?> command : SUBCOMMANDS) {
            if (command.getAnnotation(Command.class).name().equals(args[0])) {
                return List.of(command);
            }
        }
        return SUBCOMMANDS;
    }

    Wiring wiring() {
        return new Wiring(
                environment,
                dataFolder != null
                        ? dataFolder
                        : DataFolder.find(environment.variables(), System.getProperty("os.name", "")));
    }

    @Override
    public void run() {
        wiring().openWindow(Seeds.random(), sitting -> Optional.empty());
    }
}
