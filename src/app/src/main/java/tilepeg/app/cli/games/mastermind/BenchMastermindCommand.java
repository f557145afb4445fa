package tilepeg.app.cli.games.mastermind;

import java.math.BigDecimal;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tilepeg.app.cli.coach.ThreadsFlag;
import tilepeg.app.cli.coach.Ticker;
import tilepeg.app.cli.wiring.ReportCommand;
import tilepeg.app.json.Json;
import tilepeg.app.text.Tokens;
import tilepeg.coach.mastermind.solver.Strategy;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Rules;

/** {@code tilepeg bench mastermind}. */
@Command(name = "mastermind")
public final class BenchMastermindCommand extends ReportCommand {
    @Option(names = "--strategy", paramLabel = "NAME", descriptionKey = "help.bench.mastermind.strategy")
    private String strategy = "optimal";

    @Mixin
    private CodeFlags codes = new CodeFlags();

    @Mixin
    private ThreadsFlag threads = new ThreadsFlag();

    @Override
    public void run() {
        Strategy chosen = Tokens.read(Strategy.class, strategy)
                .orElseThrow(() -> new BadInputException("bench.strategy", BadInputException.excerpt(strategy)));
        Rules rules = codes.rules(Rules.MOST_GUESSES);
        long start = System.nanoTime();
        Strategy.Result result;
        try (Ticker ticker = new Ticker(environment(), "progress.searching")) {
            result = chosen.play(rules, threads.count(), ticker);
        }
        BigDecimal seconds = Json.rounded((System.nanoTime() - start) / 1e9, 3);
        answer(
                () -> Json.object("total", result.total(), "worst", result.worst(), "seconds", seconds),
                () -> List.of(Phrase.of("bench.mastermind", result.total(), result.worst(), seconds.toPlainString())));
    }
}
