package tilepeg.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import tilepeg.app.cli.coach.AnalyseCommand;
import tilepeg.app.cli.coach.BenchCommand;
import tilepeg.app.cli.coach.HabitsCommand;
import tilepeg.app.cli.coach.HintCommand;
import tilepeg.app.cli.coach.ProgressCommand;
import tilepeg.app.cli.coach.PuzzleCommand;
import tilepeg.app.cli.coach.ReviewCommand;
import tilepeg.app.cli.library.BackupCommand;
import tilepeg.app.cli.library.ExportCommand;
import tilepeg.app.cli.library.GamesCommand;
import tilepeg.app.cli.library.ImportCommand;
import tilepeg.app.cli.library.RestoreCommand;
import tilepeg.app.cli.library.StatsCommand;
import tilepeg.app.text.Messages;

/** Describes the commands to the parser. That takes time, so where the first word names one, the others are left out. */
final class CommandTree {
    private static final List<Class<?>> SHARED = List.of(
            StatsCommand.class,
            GamesCommand.class,
            ExportCommand.class,
            ImportCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            ReviewCommand.class,
            AnalyseCommand.class,
            HabitsCommand.class,
            ProgressCommand.class,
            PuzzleCommand.class,
            HintCommand.class,
            BenchCommand.class);

    private CommandTree() {}

    static CommandLine of(TilepegCommand root, List<CliGame> games, String... args) {
        List<Class<?>> all = new ArrayList<>();
        games.forEach(game -> all.add(game.play()));
        all.addAll(SHARED);
        games.forEach(game -> all.addAll(game.tools()));
        CommandLine tree = new CommandLine(root);
        for (Class<?> command : needed(all, args)) {
            CommandLine branch = new CommandLine(command);
            tree.addSubcommand(branch);
            games.stream()
                    .flatMap(game -> Stream.ofNullable(game.below().get(command)))
                    .forEach(branch::addSubcommand);
        }
        return tree.setResourceBundle(Messages.commands());
    }

    private static List<Class<?>> needed(List<Class<?>> all, String... args) {
        if (args.length == 0) {
            return List.of();
        }
        for (Class<?> command : all) {
            if (command.getAnnotation(Command.class).name().equals(args[0])) {
                return List.of(command);
            }
        }
        return all;
    }
}
