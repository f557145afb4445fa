package tilepeg.app.cli;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tilepeg.engine.mastermind.Rules;

/** The flags that say which codes exist. */
final class CodeFlags {
    @Option(names = "--pegs", paramLabel = "2..6", description = "Pegs in a code (default: 4).")
    private @Nullable Integer pegs;

    @Option(
            names = {"--colours", "--colors"},
            paramLabel = "2..10",
            description = "Colours to choose from (default: 6).")
    private @Nullable Integer colours;

    @Option(names = "--no-repeats", description = "No colour may stand twice in the secret or in a guess.")
    private boolean noRepeats;

    boolean anyGiven() {
        return pegs != null || colours != null || noRepeats;
    }

    Rules rules(int guesses) {
        return new Rules(
                Objects.requireNonNullElse(pegs, Rules.CLASSIC.pegs()),
                Objects.requireNonNullElse(colours, Rules.CLASSIC.colours()),
                guesses,
                !noRepeats);
    }
}
