package tilepeg.app.cli.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tilepeg.app.cli.wiring.ReportCommand;
import tilepeg.app.json.Json;
import tilepeg.app.learn.Coach;
import tilepeg.app.library.BackgroundReviewer;
import tilepeg.app.library.Library;
import tilepeg.engine.game.Phrase;

/** The base of the commands that tell of the player in each game, once the games that need it have been reviewed. */
abstract class PlayerReportCommand extends ReportCommand {
    @Override
    public final void run() {
        wiring().withLibrary(library -> {
            Map<String, Object> json = Json.object();
            List<Phrase> lines = new ArrayList<>();
            for (Coach<?, ?, ?> coach : wiring().coaches()) {
                try (Ticker ticker = new Ticker(environment(), "progress.reviewing")) {
                    new BackgroundReviewer<>(library, Runnable::run, coach).catchUp(ticker);
                }
                report(library, coach, json, lines);
            }
            answer(() -> json, () -> lines);
        });
    }

    /** Adds one game's part to both forms of the answer. */
    abstract void report(Library library, Coach<?, ?, ?> coach, Map<String, Object> json, List<Phrase> lines);
}
