package tilepeg.app.library;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.session.Seeds;
import tilepeg.app.session.Session;
import tilepeg.app.session.Stopwatch;
import tilepeg.app.session.definition.Console;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.Position;

/** Makes the objects of one run for a test, with fixed seeds. */
public final class Sessions {
    public static final List<GameDefinition<?, ?>> GAMES = List.of(Twenty48Definition.GAME, MastermindDefinition.GAME);

    private Sessions() {}

    public static SavedSessions in(Path folder, Executor libraryThread, Consumer<String> lines) {
        return in(folder, libraryThread, lines, Clock.systemUTC());
    }

    public static SavedSessions in(Path folder, Executor libraryThread, Consumer<String> lines, Clock clock) {
        Library library = new Library(folder, Duration.ofMillis(100), clock, GAMES);
        return new SavedSessions(
                library,
                libraryThread,
                Seeds.startingWith(7),
                new Console(lines, true),
                () -> Stopwatch.of(clock::millis));
    }

    public static <P extends Position<P, M>, M> Session<P, M> opened(SavedSession<P, M> saved) {
        saved.opening().ifPresent(saved.session()::send);
        return saved.session();
    }
}
