package tilepeg.app.cli;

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
import tilepeg.app.storage.Library;
import tilepeg.app.storage.Notice;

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

    /** Opens the window on the game that {@code first} prepares, or else on the home screen. */
    void openWindow(Seeds seeds, Function<Sitting, Optional<Play<?, ?>>> first) {
        try (Library library = new Library(dataFolder, WINDOW_PATIENCE, Clock.systemUTC())) {
            Sitting sitting = sitting(library, environment::print, seeds);
            Optional<Play<?, ?>> game = first.apply(sitting);
            library.openInBackground();
            Desktop.open(sitting, game);
            library.onNotice(this::complain);
        }
    }

    private static Sitting sitting(Library library, Console console, Seeds seeds) {
        return new Sitting(
                library, new Twenty48Play(library, console, seeds), new MastermindPlay(library, console, seeds));
    }

    private void complain(Notice notice) {
        environment.complain(notice.text());
    }
}
