package tilepeg.app.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import tilepeg.app.cli.wiring.Environment;
import tilepeg.app.desktop.Toolkit;
import tilepeg.app.library.database.Sql;
import tilepeg.app.text.Messages;
import tilepeg.app.threads.Daemons;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.ForeseenException;
import tilepeg.engine.game.Phrase;

/** The program's entry point. It turns every failure into a message and an exit status. */
public final class Main {
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    private static final Pattern NO_WINDOW = Pattern.compile("--text.*|--help|--version|-[hV]+");

    private static final Pattern DASHED_BOARD = Pattern.compile("(?s)-+[+\\s,;|/].*[\\s,;|/].*");

    private Main() {}

    public static void main(String[] args) {
        boolean plays = args.length == 0
                || CliGame.ALL.stream()
                        .anyMatch(game -> game.coach().definition().name().equals(args[0]));
        // Someone is waiting, and SQLite and JavaFX can load while the flags or a file are read.
        if (plays || args[0].equals("import")) {
            Daemons.start("SQLite loader", Sql::load);
        }
        if (plays && Stream.of(args).noneMatch(NO_WINDOW.asMatchPredicate())) {
            Toolkit.start();
        }
        Environment environment = Environment.ofProcess();
        int status = run(environment, CliGame.ALL, args);
        if (status == 0 && !Environment.outputIsPipe() && environment.out().checkError()) {
            environment.complain(Phrase.of("output.cut"));
            status = FAILED;
        }
        System.exit(status);
    }

    static int run(Environment environment, List<CliGame> games, String... args) {
        TilepegCommand root = new TilepegCommand(environment, games);
        CommandLine commands = CommandTree.of(root, games, args);
        try {
            return commands.setExpandAtFiles(false)
                    .setOut(new PrintWriter(environment.out(), true, StandardCharsets.UTF_8))
                    .setErr(new PrintWriter(environment.err(), true, StandardCharsets.UTF_8))
                    .setParameterExceptionHandler((failure, unused) -> badUsage(environment, failure))
                    .setExecutionExceptionHandler((failure, command, parsed) -> failed(environment, root, failure))
                    .execute(shielded(args));
        } catch (Error failure) {
            return failed(environment, root, failure);
        }
    }

    /** A board may begin with a dash for an empty cell. With a space before it, it cannot pass for a flag. */
    private static String[] shielded(String... args) {
        return Stream.of(args)
                .map(word -> DASHED_BOARD.matcher(word).matches() ? " " + word : word)
                .toArray(String[]::new);
    }

    private static int badUsage(Environment environment, CommandLine.ParameterException failure) {
        String command = failure.getCommandLine().getCommandSpec().qualifiedName();
        environment.complain(Phrase.of("usage.bad", String.valueOf(failure.getMessage()), command));
        return BAD_INPUT;
    }

    private static int failed(Environment environment, TilepegCommand root, Throwable failure) {
        if (failure instanceof InvalidPathException badPath) {
            environment.complain(Messages.verbatim(String.valueOf(badPath.getMessage())));
            return BAD_INPUT;
        }
        environment.complain(
                failure instanceof ForeseenException foreseen
                        ? foreseen.reason()
                        : root.wiring().logCrash(failure));
        return failure instanceof BadInputException ? BAD_INPUT : FAILED;
    }
}
