package tilepeg.app.cli;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import picocli.CommandLine;
import tilepeg.app.storage.LibraryException;
import tilepeg.engine.game.BadInputException;

/** The program's entry point. It turns every failure into a message and an exit status. */
public final class Main {
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    private Main() {}

    public static void main(String[] args) {
        Environment environment = Environment.ofProcess();
        int status = run(environment, args);
        if (status == 0 && environment.out().checkError() && !Environment.outputIsPipe()) {
            environment.complain("the output could not be written in full");
            status = FAILED;
        }
        System.exit(status);
    }

    static int run(Environment environment, String... args) {
        TilepegCommand root = new TilepegCommand(environment);
        CommandLine commands = new CommandLine(root);
        TilepegCommand.subcommandsFor(args).forEach(commands::addSubcommand);
        try {
            return commands.setExpandAtFiles(false)
                    .setOut(new PrintWriter(environment.out(), true, StandardCharsets.UTF_8))
                    .setErr(new PrintWriter(environment.err(), true, StandardCharsets.UTF_8))
                    .setParameterExceptionHandler((failure, unused) -> badUsage(environment, failure))
                    .setExecutionExceptionHandler((failure, command, parsed) -> failed(root.wiring(), failure))
                    .execute(args);
        } catch (Error failure) {
            return failed(root.wiring(), failure);
        }
    }

    private static int badUsage(Environment environment, CommandLine.ParameterException failure) {
        String command = failure.getCommandLine().getCommandSpec().qualifiedName();
        environment.complain(failure.getMessage() + " (see '" + command + " --help')");
        return BAD_INPUT;
    }

    private static int failed(Wiring wiring, Throwable failure) {
        boolean badInput = failure instanceof BadInputException || failure instanceof InvalidPathException;
        boolean foreseen = badInput || failure instanceof LibraryException || failure instanceof UncheckedIOException;
        wiring.environment()
                .complain(
                        foreseen
                                ? String.valueOf(failure.getMessage())
                                : wiring.crashLog().record(failure));
        return badInput ? BAD_INPUT : FAILED;
    }
}
