package tilepeg.app.cli;

import picocli.CommandLine.Command;

/** {@code tilepeg bench}, which needs a game's name after it. */
@Command(
        name = "bench",
        description = "Measure the coach.",
        synopsisSubcommandLabel = "GAME",
        subcommands = {Bench2048Command.class, BenchMastermindCommand.class})
final class BenchCommand {}
