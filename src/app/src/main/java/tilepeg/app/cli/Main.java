package tilepeg.app.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import picocli.CommandLine;
import tilepeg.engine.game.BadInputException;

/** The program's entry point. It turns every failure into a message and an exit status. */
public final class Main {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(Environment.ofProcess(), args));
    }

    static int run(Environment environment, String... args) {
        return new CommandLine(new TilepegCommand(environment))
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(environment.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(environment.err(), true, StandardCharsets.UTF_8))
                .setParameterExceptionHandler((failure, unused) -> badUsage(environment, failure))
                .setExecutionExceptionHandler((failure, command, parsed) -> failed(environment, failure))
                .execute(args);
    }

    private static int badUsage(Environment environment, CommandLine.ParameterException failure) {
        String command = failure.getCommandLine().getCommandSpec().qualifiedName();
        environment.complain(failure.getMessage() + " (see '" + command + " --help')");
        return BAD_INPUT;
    }

    private static int failed(Environment environment, Exception failure) {
        environment.complain(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
        return failure instanceof BadInputException ? BAD_INPUT : FAILED;
    }
}
