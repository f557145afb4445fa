package tilepeg.app.cli;

import picocli.CommandLine.Command;

/** {@code tilepeg hint}, which needs a game's name after it. */
@Command(
        name = "hint",
        description = "Ask the coach for the best move.",
        synopsisSubcommandLabel = "GAME",
        subcommands = {Hint2048Command.class, HintMastermindCommand.class})
final class HintCommand {}
