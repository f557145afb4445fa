package tilepeg.app.cli.coach;

import picocli.CommandLine.Command;

/** {@code tilepeg hint}, which needs a game's name after it. */
@Command(name = "hint", synopsisSubcommandLabel = "GAME")
public final class HintCommand {}
