package tilepeg.app.play;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import tilepeg.app.play.mastermind.MastermindPlay;
import tilepeg.app.play.twenty48.Twenty48Play;
import tilepeg.app.storage.Library;

/** Makes the objects of one run for a test, with fixed seeds. */
public final class Sittings {
    private Sittings() {}

    public static Sitting in(Path folder, Console console) {
        Library library = new Library(folder, Duration.ofMillis(100), Clock.systemUTC());
        Seeds seeds = Seeds.startingWith(7);
        return new Sitting(
                library, new Twenty48Play(library, console, seeds), new MastermindPlay(library, console, seeds));
    }
}
