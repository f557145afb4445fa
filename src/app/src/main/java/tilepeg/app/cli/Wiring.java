package tilepeg.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import tilepeg.app.desktop.Desktop;
import tilepeg.app.play.Console;
import tilepeg.app.play.Play;
import tilepeg.app.play.Seeds;
import tilepeg.app.play.Sitting;
import tilepeg.app.play.mastermind.MastermindPlay;
import tilepeg.app.play.twenty48.Twenty48Play;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.Faults;
import tilepeg.app.storage.Game;
import tilepeg.app.storage.GameFile;
import tilepeg.app.storage.Library;
import tilepeg.app.storage.Notice;
import tilepeg.app.terminal.FullScreen;
import tilepeg.app.terminal.HeldLines;
import tilepeg.app.terminal.Pipe;
import tilepeg.app.terminal.TextGame;

/** Puts the library, the games and a front end together. */
record Wiring(Environment environment, Path dataFolder) {
    /** A player at a window would feel a longer wait for another program's lock. */
    private static final Duration WINDOW_PATIENCE = Duration.ofMillis(250);

    private static final Duration COMMAND_PATIENCE = Duration.ofSeconds(2);

    /** The library for a command, with its notices on standard error. */
    Library library() {
        Library library = new Library(dataFolder, COMMAND_PATIENCE, Clock.systemUTC());
        library.onNotice(this::complain);
        return library;
    }

    CrashLog crashLog() {
        return new CrashLog(dataFolder);
    }

    /** Replays a stored game of any kind. */
    static Game<?, ?> load(Library library, Entry entry) {
        return library.catalogue()
                .load(GameFile.kindNamed(entry.game(), Sitting.KINDS), entry.id())
                .game();
    }

    /** Opens the window on the game that {@code first} prepares, or else on the home screen. */
    void openWindow(Seeds seeds, Function<Sitting, Optional<Play<?, ?>>> first) {
        try (Library library = new Library(dataFolder, WINDOW_PATIENCE, Clock.systemUTC())) {
            Sitting sitting = sitting(library, environment::print, seeds);
            Optional<Play<?, ?>> game = first.apply(sitting);
            library.openInBackground();
            Desktop.open(sitting, game, crashLog()::record);
            library.onNotice(this::complain);
        }
    }

    /** Plays as text: full screen if we have a terminal, and otherwise in frames. */
    void playAsText(Seeds seeds, Function<Sitting, TextGame> choice) {
        try (Library library = library()) {
            HeldLines console = new HeldLines();
            TextGame game = choice.apply(sitting(library, console, seeds));
            library.openInBackground();
            boolean colourWanted =
                    environment.variables().getOrDefault("NO_COLOR", "").isEmpty();
            if (!environment.interactive().getAsBoolean() || !FullScreen.play(game, console, library, colourWanted)) {
                Pipe.play(game, console, environment.in(), environment.out());
            }
            library.onNotice(this::complain);
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot read the input: " + Faults.reason(failure), failure);
        }
    }

    static Sitting sitting(Library library, Console console, Seeds seeds) {
        return new Sitting(
                library, new Twenty48Play(library, console, seeds), new MastermindPlay(library, console, seeds));
    }

    private void complain(Notice notice) {
        environment.complain(notice.text());
    }
}
