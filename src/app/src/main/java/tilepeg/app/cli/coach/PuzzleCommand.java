package tilepeg.app.cli.coach;

import picocli.CommandLine.Command;

/** {@code tilepeg puzzle}, which needs a game's name after it. */
@Command(name = "puzzle", synopsisSubcommandLabel = "GAME")
public final class PuzzleCommand {}
