package tilepeg.app.cli;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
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
            JsonObject stats = json(tiles.all(), pegs.all());
            stats.add("unassisted", json(tiles.unassisted(), pegs.unassisted()));
            stats.add("assisted", json(tiles.assisted(), pegs.assisted()));
            List<String> lines = new ArrayList<>(lines("2048", tiles, StatsCommand::tileWords));
            lines.addAll(lines("Mastermind", pegs, StatsCommand::pegWords));
            answer(stats, lines);
        }
    }

    private static List<String> lines(String game, Records records, Function<Totals, String> words) {
        String all = game + ": " + words.apply(records.all());
        return records.assisted().played() == 0
                ? List.of(all)
                : List.of(
                        all,
                        "  unassisted: " + words.apply(records.unassisted()),
                        "  assisted: " + words.apply(records.assisted()));
    }

    private static JsonObject json(Totals tiles, Totals pegs) {
        JsonObject json = new JsonObject();
        json.add(Twenty48Kind.KIND.name(), tileJson(tiles));
        json.add(MastermindKind.KIND.name(), pegJson(pegs));
        return json;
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
