package tilepeg.app.cli;

import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tilepeg.app.storage.Spelling;
import tilepeg.coach.mastermind.Strategy;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.mastermind.Rules;

/** {@code tilepeg bench mastermind}. */
@Command(name = "mastermind", description = "Count a strategy's guesses over every secret.")
final class BenchMastermindCommand extends ReportCommand {
    @Option(names = "--strategy", paramLabel = "NAME", description = "optimal (the default), knuth, entropy or parts.")
    private String strategy = "optimal";

    @Mixin
    private CodeFlags codes = new CodeFlags();

    @Mixin
    private ThreadsFlag threads = new ThreadsFlag();

    @Override
    public void run() {
        Strategy chosen = Spelling.read(Strategy.class, strategy)
                .orElseThrow(() -> new BadInputException(BadInputException.excerpt(strategy)
                        + " is not a strategy: use optimal, knuth, entropy or parts"));
        Rules rules = codes.rules(Rules.MOST_GUESSES);
        long start = System.nanoTime();
        Strategy.Result result;
        try (Ticker ticker = new Ticker(environment(), "searching")) {
            result = chosen.play(rules, threads.count(), ticker);
        }
        BigDecimal seconds = rounded((System.nanoTime() - start) / 1e9, 3);
        JsonObject json = new JsonObject();
        json.addProperty("total", result.total());
        json.addProperty("worst", result.worst());
        json.addProperty("seconds", seconds);
        answer(
                json,
                List.of(result.total() + " guesses in all and " + result.worst() + " at worst, in " + seconds + " s"));
    }
}
