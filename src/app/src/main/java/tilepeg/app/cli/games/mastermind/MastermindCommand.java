package tilepeg.app.cli.games.mastermind;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tilepeg.app.cli.play.GameCommand;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.Seeds;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.terminal.TextGame;
import tilepeg.app.terminal.games.mastermind.MastermindText;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** {@code tilepeg mastermind}. */
@Command(name = "mastermind")
public final class MastermindCommand extends GameCommand<Mastermind, Code> {
    @Mixin
    private CodeFlags codes = new CodeFlags();

    @Option(names = "--guesses", paramLabel = "1..20", descriptionKey = "help.mastermind.guesses")
    private @Nullable Integer guesses;

    @Option(names = "--secret", paramLabel = "CODE", descriptionKey = "help.mastermind.secret")
    private @Nullable String secret;

    @Option(names = "--show-secret", negatable = true, descriptionKey = "help.mastermind.show-secret")
    private @Nullable Boolean showSecret;

    @Override
    protected GameDefinition<Mastermind, Code> definition() {
        return MastermindDefinition.GAME;
    }

    @Override
    protected boolean revealsSecrets() {
        return Objects.requireNonNullElse(showSecret, super.revealsSecrets());
    }

    @Override
    protected Optional<Game<Mastermind, Code>> plan(Seeds seeds) {
        Rules rules = codes.rules(Objects.requireNonNullElse(guesses, Rules.CLASSIC.guesses()));
        if (secret != null) {
            return Optional.of(
                    Game.begin(Mastermind.start(seeds.next(), rules, rules.parse(secret)), new Purpose.Practice()));
        }
        if (codes.anyGiven() || guesses != null || isSeeded()) {
            return Optional.of(Game.begin(Mastermind.start(seeds.next(), rules), new Purpose.Play()));
        }
        return Optional.empty();
    }

    @Override
    protected TextGame asText(Session<Mastermind, Code> session, Supplier<Totals> records) {
        return new MastermindText(session, records);
    }
}
