package tilepeg.app.cli;

import com.google.gson.JsonObject;
import java.util.List;
import picocli.CommandLine.Command;
import tilepeg.app.storage.Library;
import tilepeg.app.storage.Records;
import tilepeg.app.storage.Totals;
import tilepeg.app.storage.mastermind.MastermindKind;
import tilepeg.app.storage.twenty48.Twenty48Kind;

/** {@code tilepeg stats}. */
@Command(name = "stats", description = "Print the counts and records. Practice and imported games are left out.")
final class StatsCommand extends ReportCommand {
    @Override
    public void run() {
        try (Library library = wiring().library()) {
            Records tiles = library.records(Twenty48Kind.KIND);
            Records pegs = library.records(MastermindKind.KIND);
            JsonObject stats = new JsonObject();
            stats.add("2048", tileJson(tiles.all()));
            stats.add("mastermind", pegJson(pegs.all()));
            answer(stats, List.of("2048: " + tileWords(tiles.all()), "Mastermind: " + pegWords(pegs.all())));
        }
    }

    private static JsonObject tileJson(Totals totals) {
        JsonObject json = new JsonObject();
        json.addProperty("played", totals.played());
        json.addProperty("won", totals.won());
        json.addProperty("bestScore", totals.bestScore());
        json.addProperty("bestTile", totals.bestTile());
        return json;
    }

    private static JsonObject pegJson(Totals totals) {
        JsonObject json = new JsonObject();
        json.addProperty("won", totals.won());
        json.addProperty("lost", totals.lost());
        return json;
    }

    private static String tileWords(Totals totals) {
        return totals.played() + " played, " + totals.won() + " won, best score " + totals.bestScore() + ", best tile "
                + totals.bestTile();
    }

    private static String pegWords(Totals totals) {
        return totals.won() + " won, " + totals.lost() + " lost";
    }
}
