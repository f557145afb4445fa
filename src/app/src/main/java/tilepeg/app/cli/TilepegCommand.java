package tilepeg.app.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import tilepeg.app.desktop.Desktop;
import tilepeg.app.play.Seeds;
import tilepeg.app.play.twenty48.Twenty48Play;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Twenty48;

/** {@code tilepeg} itself. */
@Command(
        name = "tilepeg",
        description = "Puzzle games for the keyboard.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Version.class,
        subcommands = Twenty48Command.class)
final class TilepegCommand implements Runnable {
    private final Environment environment;

    TilepegCommand(Environment environment) {
        this.environment = environment;
    }

    Environment environment() {
        return environment;
    }

    @Override
    public void run() {
        Seeds seeds = Seeds.random();
        Desktop.open(
                () -> new Twenty48Play(environment::print, seeds, Twenty48.start(seeds.next(), Board.CLASSIC_SIZE)));
    }
}
