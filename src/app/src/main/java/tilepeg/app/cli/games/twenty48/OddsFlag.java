package tilepeg.app.cli.games.twenty48;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tilepeg.engine.twenty48.Odds;

/** The flag that says how often a new tile is a 4. */
final class OddsFlag {
    @Option(names = "--fours", paramLabel = "10|20", descriptionKey = "help.2048.fours")
    private @Nullable Integer percent;

    boolean isGiven() {
        return percent != null;
    }

    Odds odds() {
        return percent == null ? Odds.USUAL : Odds.ofPercent(percent);
    }
}
