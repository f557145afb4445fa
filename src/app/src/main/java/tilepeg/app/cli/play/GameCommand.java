package tilepeg.app.cli.play;

import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tilepeg.app.cli.wiring.Subcommand;
import tilepeg.app.daily.DailyDeal;
import tilepeg.app.desktop.window.Opening;
import tilepeg.app.library.RecordBook;
import tilepeg.app.library.SavedSession;
import tilepeg.app.library.SavedSessions;
import tilepeg.app.session.Game;
import tilepeg.app.session.Seeds;
import tilepeg.app.session.Session;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.terminal.TextGame;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;

/**
 * The base of the commands that play a game.
 */
public abstract class GameCommand<P extends Position<P, M>, M> extends Subcommand {
    private static final String TODAY = "today";

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "help.game.seed")
    private @Nullable Long seed;

    @Option(names = "--text", descriptionKey = "help.game.text")
    private boolean text;

    @Option(
            names = "--daily",
            arity = "0..1",
            fallbackValue = TODAY,
            paramLabel = "DATE",
            descriptionKey = "help.game.daily")
    private @Nullable String daily;

    protected abstract GameDefinition<P, M> definition();

    /** The new game that the flags describe, if they describe one. */
    protected abstract Optional<Game<P, M>> plan(Seeds seeds);

    /** A session's game as text. The records are those of the setup being played. */
    protected abstract TextGame asText(Session<P, M> session, Supplier<Totals> records);

    protected boolean revealsSecrets() {
        return !text;
    }

    protected final boolean isSeeded() {
        return seed != null;
    }

    @Override
    public final void run() {
        Seeds seeds = seed == null ? Seeds.random() : Seeds.startingWith(seed);
        Optional<Game<P, M>> planned = plan(seeds);
        if (daily != null && planned.isPresent()) {
            throw new BadInputException("daily.with-setup");
        }
        Optional<LocalDate> date =
                Optional.ofNullable(daily).filter(given -> !given.equals(TODAY)).map(DailyDeal::parse);
        Consumer<SavedSessions> prepare = sessions -> {
            planned.ifPresent(sessions.of(definition())::plan);
            if (daily != null) {
                sessions.of(definition())
                        .planDaily(date.orElseGet(sessions.library().days()::today));
            }
        };
        if (text) {
            wiring().playAsText(seeds, revealsSecrets(), sessions -> {
                SavedSession<P, M> saved = sessions.of(definition());
                prepare.accept(sessions);
                saved.opening().ifPresent(saved.session()::send);
                RecordBook records = sessions.library().records(definition());
                return asText(
                        saved.session(),
                        () -> records.of(definition().setupName(saved.session().position()))
                                .all());
            });
        } else {
            wiring().openWindow(seeds, revealsSecrets(), sessions -> {
                prepare.accept(sessions);
                return new Opening.Play(definition());
            });
        }
    }
}
