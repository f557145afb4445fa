package tilepeg.app.cli;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tilepeg.app.play.Play;
import tilepeg.app.play.Sitting;
import tilepeg.app.play.mastermind.MastermindPlay;
import tilepeg.app.storage.Origin;
import tilepeg.app.terminal.TextGame;
import tilepeg.app.terminal.mastermind.MastermindText;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** {@code tilepeg mastermind}. */
@Command(name = "mastermind", description = "Play Mastermind.")
final class MastermindCommand extends GameCommand {
    @Mixin
    private CodeFlags codes = new CodeFlags();

    @Option(names = "--guesses", paramLabel = "1..20", description = "Guesses allowed (default: 10).")
    private @Nullable Integer guesses;

    @Option(names = "--secret", paramLabel = "CODE", description = "Practise against a given code.")
    private @Nullable String secret;

    @Option(
            names = "--show-secret",
            negatable = true,
            description = "Print each game's secret at its start (default: only with a window).")
    private @Nullable Boolean showSecret;

    @Override
    Play<?, ?> prepare(Sitting sitting) {
        MastermindPlay play = sitting.mastermind();
        play.printSecrets(Objects.requireNonNullElse(showSecret, hasWindow()));
        Rules rules = codes.rules(Objects.requireNonNullElse(guesses, Rules.CLASSIC.guesses()));
        if (secret != null) {
            Code code = rules.parse(secret);
            play.plan(seed -> Mastermind.start(seed, rules, code), Origin.PRACTICE);
        } else if (codes.anyGiven() || guesses != null || isSeeded()) {
            play.plan(seed -> Mastermind.start(seed, rules), Origin.PLAYED);
        }
        return play;
    }

    @Override
    TextGame asText(Sitting sitting) {
        return new MastermindText(sitting.mastermind());
    }
}
