package tilepeg.app.cli.wiring;

import java.util.OptionalLong;
import picocli.CommandLine;

/** The base of every command below {@code tilepeg}. */
public abstract class Subcommand implements Runnable {
    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    /** Where an argument may be a stored game or a file, digits alone are the game's number. */
    protected static OptionalLong gameNumber(String argument) {
        return argument.matches("\\d{1,18}") ? OptionalLong.of(Long.parseLong(argument)) : OptionalLong.empty();
    }

    protected final Wiring wiring() {
        return ((Wiring.Source) spec.root().userObject()).wiring();
    }

    protected final Environment environment() {
        return wiring().environment();
    }
}
