package tilepeg.app.cli;

import picocli.CommandLine;

/** The base of every command below {@code tilepeg}. */
abstract class Subcommand implements Runnable {
    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    final Wiring wiring() {
        return ((TilepegCommand) spec.root().userObject()).wiring();
    }

    final Environment environment() {
        return wiring().environment();
    }
}
