package tilepeg.app.cli.library;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import tilepeg.app.cli.wiring.ReportCommand;
import tilepeg.app.json.Json;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.Purpose;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Tokens;
import tilepeg.engine.game.Phrase;

/** {@code tilepeg games}. */
@Command(name = "games")
public final class GamesCommand extends ReportCommand {
    @Override
    public void run() {
        wiring().withLibrary(library -> {
            List<GameDefinition<?, ?>> games = wiring().games();
            List<Entry> entries = library.catalogue().entries();
            answer(
                    () -> entries.stream().map(GamesCommand::json),
                    () -> entries.isEmpty()
                            ? List.of(Phrase.of("games.none"))
                            : entries.stream().map(entry -> line(entry, games)).toList());
        });
    }

    private static Map<String, Object> json(Entry entry) {
        Map<String, Object> json =
                Json.object("id", entry.id(), "game", entry.game(), "status", Tokens.of(entry.status()));
        json.put("moves", entry.moves());
        json.put("origin", entry.purpose().origin());
        json.put("assisted", entry.assisted());
        json.put("started", entry.started().toString());
        json.putAll(entry.measures());
        json.put("purpose", entry.purpose().token());
        entry.millis().ifPresent(millis -> json.put("seconds", Json.rounded(millis / 1000.0, 1)));
        return json;
    }

    private static Phrase line(Entry entry, List<GameDefinition<?, ?>> games) {
        Phrase setup = games.stream()
                .filter(entry::isOf)
                .findFirst()
                .map(definition -> definition.setupLabel(entry.setupName()))
                .orElseGet(() -> Messages.verbatim(entry.setupName()));
        // The line tells only the origin, and the JSON the purpose too.
        Purpose origin =
                Purpose.read(entry.purpose().counts() ? "play" : entry.purpose().origin());
        String notes = Stream.concat(
                        Stream.of(setup, Phrase.of("games.moves", entry.moves())),
                        origin.marks(entry.assisted()).stream())
                .map(Messages.ENGLISH::of)
                .collect(Collectors.joining("; "));
        LocalDate day = LocalDate.ofInstant(entry.started(), ZoneId.systemDefault());
        return Messages.verbatim(String.format(
                Locale.ROOT,
                "%5d  %s  %-10s  %-9s  %s",
                entry.id(),
                day,
                entry.game(),
                Tokens.of(entry.status()),
                notes));
    }
}
