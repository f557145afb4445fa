package tilepeg.app.cli.wiring;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tilepeg.app.desktop.Desktop;
import tilepeg.app.library.Library;
import tilepeg.app.library.SavedSessions;
import tilepeg.app.library.database.Notice;
import tilepeg.app.library.files.GameFile;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.Seeds;
import tilepeg.app.session.definition.Console;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.terminal.FullScreen;
import tilepeg.app.terminal.HeldLines;
import tilepeg.app.terminal.Pipe;
import tilepeg.app.terminal.TextGame;
import tilepeg.app.text.FileFaults;
import tilepeg.engine.game.Phrase;

/** Puts the library, the sessions and a front end together. */
public record Wiring(Environment environment, Path dataFolder, List<GameDefinition<?, ?>> games) {
    /** The command at the root, which knows the flags that all others share. */
    public interface Source {
        Wiring wiring();
    }

    /** A move's console line waits this long for another program's lock. */
    private static final Duration WINDOW_PATIENCE = Duration.ofMillis(250);

    private static final Duration COMMAND_PATIENCE = Duration.ofSeconds(2);

    /** The library for a command, with its notices on standard error. */
    public Library library() {
        Library library = new Library(dataFolder, COMMAND_PATIENCE, Clock.systemUTC());
        library.onNotice(this::complain);
        return library;
    }

    /** Replays a stored game of any kind. */
    public GameFile<?, ?> load(Library library, Entry entry) {
        return library.catalogue().load(GameDefinition.named(entry.game(), games), entry.id());
    }

    /** Writes down a failure that nobody foresaw, and returns what to tell the player. */
    public Phrase logCrash(Throwable failure) {
        return new CrashLog(dataFolder).record(failure);
    }

    /** Opens the window on the game that {@code first} prepares, or else on the home screen. */
    public void openWindow(
            Seeds seeds, boolean revealsSecrets, Function<SavedSessions, Optional<GameDefinition<?, ?>>> first) {
        try (Library library = new Library(dataFolder, WINDOW_PATIENCE, Clock.systemUTC())) {
            try (LibraryThread thread = new LibraryThread()) {
                SavedSessions sessions =
                        new SavedSessions(library, thread, seeds, new Console(environment::print, revealsSecrets));
                Optional<GameDefinition<?, ?>> game = first.apply(sessions);
                library.openInBackground();
                Desktop.open(sessions, game, this::logCrash);
            }
            library.onNotice(this::complain);
        }
    }

    /**
     * Plays as text: full screen if we have a terminal, and otherwise in frames.
     *
     * @param opener begins a game, and puts it into text
     */
    public void playAsText(Seeds seeds, boolean revealsSecrets, Function<SavedSessions, TextGame> opener) {
        try (Library library = library()) {
            library.openInBackground();
            HeldLines lines = new HeldLines();
            SavedSessions sessions =
                    new SavedSessions(library, Runnable::run, seeds, new Console(lines, revealsSecrets));
            boolean colourWanted =
                    environment.variables().getOrDefault("NO_COLOR", "").isEmpty();
            if (!environment.interactive().getAsBoolean()
                    || !FullScreen.play(() -> opener.apply(sessions), lines, library, colourWanted)) {
                Pipe.play(opener.apply(sessions), lines, environment.in(), environment.out());
            }
            library.onNotice(this::complain);
        } catch (IOException failure) {
            throw FileFaults.unreadableInput(failure);
        }
    }

    private void complain(Notice notice) {
        environment.complain(notice.text());
    }
}
