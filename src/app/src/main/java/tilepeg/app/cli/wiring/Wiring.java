package tilepeg.app.cli.wiring;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import tilepeg.app.desktop.Desktop;
import tilepeg.app.desktop.window.Opening;
import tilepeg.app.learn.Coach;
import tilepeg.app.library.Library;
import tilepeg.app.library.SavedSessions;
import tilepeg.app.library.backups.LibraryFiles;
import tilepeg.app.library.database.Notice;
import tilepeg.app.library.files.GameFile;
import tilepeg.app.library.files.GameReader;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.Seeds;
import tilepeg.app.session.Stopwatch;
import tilepeg.app.session.definition.Console;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.terminal.FullScreen;
import tilepeg.app.terminal.HeldLines;
import tilepeg.app.terminal.Pipe;
import tilepeg.app.terminal.TextGame;
import tilepeg.app.text.FileFaults;
import tilepeg.app.text.Language;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/**
 * Puts the library, the sessions and a front end together. However the program ends, the library is closed.
 *
 * @param language the one that a flag asks for
 */
public record Wiring(
        Environment environment, Path dataFolder, Optional<Language> language, List<Coach<?, ?, ?>> coaches) {
    /** The command at the root, which knows the flags that all others share. */
    public interface Source {
        Wiring wiring();
    }

    /** A move's console line waits this long for another program's lock. */
    private static final Duration WINDOW_PATIENCE = Duration.ofMillis(250);

    private static final Duration COMMAND_PATIENCE = Duration.ofSeconds(2);

    public List<GameDefinition<?, ?>> games() {
        return coaches.stream().<GameDefinition<?, ?>>map(Coach::definition).toList();
    }

    // A coach has the types of its definition.
    @SuppressWarnings("unchecked")
    public <P extends Position<P, M>, M> Coach<P, M, ?> coachOf(GameDefinition<P, M> definition) {
        return (Coach<P, M, ?>) coaches.get(games().indexOf(definition));
    }

    /** Lends the library to a command, with its notices on standard error. */
    public void withLibrary(Consumer<Library> command) {
        Library library = commandLibrary();
        Closing.after(() -> command.accept(library), library::close);
    }

    /** Replays a stored game of any kind. */
    public GameFile<?, ?> load(Library library, Entry entry) {
        return library.catalogue().load(GameDefinition.named(entry.game(), games()), entry.id());
    }

    /** Reads a game from a file or, with a dash for its name, from the standard input. */
    public GameFile<?, ?> read(String file) {
        GameReader reader = new GameReader(games());
        if (file.equals("-")) {
            return reader.read(environment.in(), Phrase.of("input.name"));
        }
        LibraryFiles.refuseOwn(dataFolder, Path.of(file), "file.unreadable");
        return reader.read(Path.of(file));
    }

    /** Writes down a failure that nobody foresaw, and returns what to tell the player. */
    public Phrase logCrash(Throwable failure) {
        return new CrashLog(dataFolder).record(failure);
    }

    /** Opens the window on what {@code first} prepares, and anew whenever it asks to be. */
    public void openWindow(Seeds seeds, boolean revealsSecrets, Function<SavedSessions, Opening> first) {
        Optional<Opening.Settings> again = runWindow(seeds, revealsSecrets, first, language);
        Optional<Language> asked = language;
        while (again.isPresent()) {
            Opening.Settings next = again.get();
            // Only a choice of language comes with no notice, and it outranks the flag.
            asked = asked.filter(flag -> next.notice().isPresent());
            again = runWindow(seeds, revealsSecrets, sessions -> next, asked);
        }
    }

    private Optional<Opening.Settings> runWindow(
            Seeds seeds, boolean revealsSecrets, Function<SavedSessions, Opening> first, Optional<Language> asked) {
        AtomicReference<Optional<Opening.Settings>> again = new AtomicReference<>(Optional.empty());
        Library library = new Library(dataFolder, WINDOW_PATIENCE, Clock.systemDefaultZone(), games());
        LibraryThread thread = new LibraryThread();
        LineQueue lines = new LineQueue(environment::print);
        SavedSessions sessions =
                new SavedSessions(library, thread, seeds, new Console(lines, revealsSecrets), Stopwatch::real);
        Closing.after(
                () -> {
                    Opening opening = first.apply(sessions);
                    library.openInBackground();
                    again.set(Desktop.open(
                            sessions, opening, () -> asked.orElseGet(() -> usualLanguage(library)), this::logCrash));
                },
                () -> {
                    // Standard error may lead to the same reader that has stopped.
                    LineQueue complaints = new LineQueue(text -> environment.complain(Messages.verbatim(text)));
                    thread.close();
                    library.onNotice(notice -> complaints.accept(Messages.ENGLISH.of(notice.text())));
                    library.close();
                    long unread = lines.finish();
                    if (unread > 0) {
                        complaints.accept(Messages.ENGLISH.of("output.unread", unread));
                    }
                    complaints.finish();
                });
        return Objects.requireNonNull(again.get());
    }

    /**
     * Plays as text: full screen if we have a terminal, and otherwise in frames.
     *
     * @param opener begins a game, and puts it into text
     */
    public void playAsText(Seeds seeds, boolean revealsSecrets, Function<SavedSessions, TextGame> opener) {
        Library library = commandLibrary();
        library.openInBackground();
        HeldLines lines = new HeldLines();
        // After a signal the turn is never given back, so no line is printed for a move that came too late to be saved.
        Semaphore turn = new Semaphore(1, true);
        Executor inTurn = work -> {
            turn.acquireUninterruptibly();
            try {
                work.run();
            } finally {
                turn.release();
            }
        };
        SavedSessions sessions = new SavedSessions(
                library,
                inTurn,
                seeds,
                new Console(lines, revealsSecrets),
                environment.interactive().getAsBoolean() ? Stopwatch::real : Stopwatch::none);
        Closing.after(() -> play(() -> opener.apply(sessions), lines, library), () -> {
            turn.acquireUninterruptibly();
            library.onNotice(this::complain);
            library.close();
        });
    }

    private void play(Supplier<TextGame> opener, HeldLines lines, Library library) {
        boolean colourWanted =
                environment.variables().getOrDefault("NO_COLOR", "").isEmpty();
        try {
            boolean interactive = environment.interactive().getAsBoolean();
            if (interactive) {
                Words.use(language.orElseGet(() -> usualLanguage(library)));
            }
            if (!interactive || !FullScreen.play(opener, lines, library, colourWanted)) {
                Pipe.play(opener.get(), lines, environment.in(), environment.out());
            }
        } catch (IOException failure) {
            throw FileFaults.unreadableInput(failure);
        }
    }

    private Language usualLanguage(Library library) {
        return Language.named(library.settings().all().getOrDefault(Language.SETTING, ""))
                .orElseGet(() -> Language.ofSystem(environment.variables()));
    }

    private Library commandLibrary() {
        Library library = new Library(dataFolder, COMMAND_PATIENCE, Clock.systemDefaultZone(), games());
        library.onNotice(this::complain);
        return library;
    }

    private void complain(Notice notice) {
        environment.complain(notice.text());
    }
}
