package tilepeg.app.cli.wiring;

import picocli.CommandLine;

/** The base of every command below {@code tilepeg}. */
public abstract class Subcommand implements Runnable {
    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    protected final Wiring wiring() {
        return ((Wiring.Source) spec.root().userObject()).wiring();
    }

    protected final Environment environment() {
        return wiring().environment();
    }
}
