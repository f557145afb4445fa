package tilepeg.app.cli.games.mastermind;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tilepeg.engine.mastermind.Rules;

/** The flags that say which codes exist. */
final class CodeFlags {
    @Option(names = "--pegs", paramLabel = "2..6", descriptionKey = "help.code.pegs")
    private @Nullable Integer pegs;

    @Option(
            names = {"--colours", "--colors"},
            paramLabel = "2..10",
            descriptionKey = "help.code.colours")
    private @Nullable Integer colours;

    @Option(names = "--no-repeats", descriptionKey = "help.code.no-repeats")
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
