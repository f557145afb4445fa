package tilepeg.app.cli.coach;

import picocli.CommandLine.Command;

/** {@code tilepeg bench}, which needs a game's name after it. */
@Command(name = "bench", synopsisSubcommandLabel = "GAME")
public final class BenchCommand {}
