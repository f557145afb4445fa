package tilepeg.app.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import tilepeg.app.play.Words;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.Library;
import tilepeg.app.storage.Spelling;

/** {@code tilepeg games}. */
@Command(name = "games", description = "List the stored games, newest first.")
final class GamesCommand extends ReportCommand {
    @Override
    public void run() {
        try (Library library = wiring().library()) {
            List<Entry> entries = library.catalogue().entries();
            JsonArray games = new JsonArray();
            entries.forEach(entry -> games.add(json(entry)));
            answer(
                    games,
                    entries.isEmpty()
                            ? List.of("No games yet.")
                            : entries.stream().map(GamesCommand::line).toList());
        }
    }

    private static JsonObject json(Entry entry) {
        JsonObject json = new JsonObject();
        json.addProperty("id", entry.id());
        json.addProperty("game", entry.game());
        json.addProperty("status", Spelling.of(entry.status()));
        json.addProperty("moves", entry.moves());
        json.addProperty("origin", Spelling.of(entry.origin()));
        json.addProperty("assisted", entry.assisted());
        json.addProperty("started", entry.started().toString());
        if (entry.tile() > 0) {
            json.addProperty("score", entry.score());
            json.addProperty("tile", entry.tile());
        }
        return json;
    }

    private static String line(Entry entry) {
        return String.format(
                Locale.ROOT,
                "%5d  %s  %-10s  %-9s  %s",
                entry.id(),
                LocalDate.ofInstant(entry.started(), ZoneId.systemDefault()),
                entry.game(),
                Spelling.of(entry.status()),
                String.join(
                        "; ",
                        Stream.concat(
                                        Stream.of(entry.variant(), Words.count(entry.moves(), "move")),
                                        Words.marks(entry).stream())
                                .toList()));
    }
}
