package tilepeg.app.library;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import tilepeg.app.session.Seeds;
import tilepeg.app.session.Stopwatch;
import tilepeg.app.session.definition.Console;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.Position;

/** One run's saved sessions, one for each game that is asked for, with the library and the thread that they share. */
public final class SavedSessions {
    private final Map<GameDefinition<?, ?>, SavedSession<?, ?>> sessions = new ConcurrentHashMap<>();
    private final Library library;
    private final Executor libraryThread;
    private final Seeds seeds;
    private final Console console;
    private final Seeds spareSeeds;
    private final Supplier<Stopwatch> stopwatches;

    public SavedSessions(
            Library library, Executor libraryThread, Seeds seeds, Console console, Supplier<Stopwatch> stopwatches) {
        this.stopwatches = stopwatches;
        this.library = library;
        this.libraryThread = libraryThread;
        this.seeds = seeds;
        spareSeeds = seeds.apart();
        this.console = console;
    }

    public Library library() {
        return library;
    }

    /** It takes nothing from the seeds of the games. */
    public long nextSpareSeed() {
        return spareSeeds.next();
    }

    public Executor libraryThread() {
        return libraryThread;
    }

    public Stopwatch newStopwatch() {
        return stopwatches.get();
    }

    // Each session is filed under its own definition, so the types agree.
    @SuppressWarnings("unchecked")
    public <P extends Position<P, M>, M> SavedSession<P, M> of(GameDefinition<P, M> definition) {
        return (SavedSession<P, M>) sessions.computeIfAbsent(definition, unused -> another(definition));
    }

    /** A further session, for practice beside the game in progress. */
    public <P extends Position<P, M>, M> SavedSession<P, M> another(GameDefinition<P, M> definition) {
        return new SavedSession<>(library, libraryThread, definition, seeds, console, newStopwatch());
    }
}
