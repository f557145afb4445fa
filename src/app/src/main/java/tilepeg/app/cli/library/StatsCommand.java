package tilepeg.app.cli.library;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import picocli.CommandLine.Command;
import tilepeg.app.cli.wiring.ReportCommand;
import tilepeg.app.json.Json;
import tilepeg.app.library.records.Records;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Totals;
import tilepeg.engine.game.Phrase;

/** {@code tilepeg stats}. */
@Command(name = "stats")
public final class StatsCommand extends ReportCommand {
    @Override
    public void run() {
        wiring().withLibrary(library -> {
            Map<GameDefinition<?, ?>, Records> records = new LinkedHashMap<>();
            wiring().games()
                    .forEach(game -> records.put(game, library.records(game).overall()));
            answer(() -> json(records), () -> lines(records));
        });
    }

    private static Map<String, Object> json(Map<GameDefinition<?, ?>, Records> records) {
        Map<String, Object> json = json(records, Records::all);
        json.put("unassisted", json(records, Records::unassisted));
        json.put("assisted", json(records, Records::assisted));
        return json;
    }

    private static Map<String, Object> json(
            Map<GameDefinition<?, ?>, Records> records, Function<Records, Totals> part) {
        Map<String, Object> json = Json.object();
        records.forEach((game, own) -> json.put(game.name(), game.statistics(part.apply(own))));
        return json;
    }

    private static List<Phrase> lines(Map<GameDefinition<?, ?>, Records> records) {
        List<Phrase> lines = new ArrayList<>();
        records.forEach((game, own) -> {
            lines.add(Phrase.of("stats.all", game.title(), game.statisticsInWords(own.all())));
            if (!own.assisted().isEmpty()) {
                lines.add(Phrase.of("stats.unassisted", game.statisticsInWords(own.unassisted())));
                lines.add(Phrase.of("stats.assisted", game.statisticsInWords(own.assisted())));
            }
        });
        return lines;
    }
}
