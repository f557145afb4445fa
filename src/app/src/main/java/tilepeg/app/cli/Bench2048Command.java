package tilepeg.app.cli;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.StringJoiner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tilepeg.app.play.Words;
import tilepeg.coach.twenty48.Trial;

/** {@code tilepeg bench 2048}. */
@Command(name = "2048", description = "Let the coach play whole games on a 4x4 board.")
final class Bench2048Command extends ReportCommand {
    @Option(names = "--games", paramLabel = "N", description = "Games to play (default: 10).")
    private int games = 10;

    @Option(names = "--seed", paramLabel = "N", description = "The first game's seed (default: 1).")
    private long seed = 1;

    @Mixin
    private SearchFlags search = new SearchFlags();

    @Mixin
    private ThreadsFlag threads = new ThreadsFlag();

    @Override
    public void run() {
        Trial.Result result;
        try (Ticker ticker = new Ticker(environment(), "playing")) {
            result = search.coach().play(games, seed, search.lookahead(), threads.count(), ticker);
        }
        JsonObject reached = new JsonObject();
        StringJoiner tiles = new StringJoiner(", ", "reached ", "");
        result.reached().forEach((tile, share) -> {
            reached.addProperty(tile.toString(), rounded(share, 4));
            tiles.add(tile + " in " + Words.decimal(100 * share, 1) + "%");
        });
        JsonObject json = new JsonObject();
        json.addProperty("games", result.games());
        json.addProperty("meanScore", rounded(result.meanScore(), 1));
        json.add("reached", reached);
        json.addProperty("movesPerSecond", rounded(result.movesPerSecond(), 1));
        json.addProperty("standardError", rounded(result.standardError(), 1));
        answer(
                json,
                List.of(
                        Words.count(result.games(), "game") + ": mean score " + Math.round(result.meanScore()) + " ± "
                                + Math.round(result.standardError()) + ", " + Math.round(result.movesPerSecond())
                                + " moves a second",
                        tiles.toString()));
    }
}
