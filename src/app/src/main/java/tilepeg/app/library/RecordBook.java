package tilepeg.app.library;

import java.util.List;
import java.util.OptionalLong;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.EntryRows;
import tilepeg.app.library.records.Records;
import tilepeg.app.session.definition.GameDefinition;

/** The one source of a player's records. In the totals a game counts as it stands, even while it waits to be written. */
public record RecordBook(Library library, GameDefinition<?, ?> definition) {

    /** The records of every setup. */
    public Records overall() {
        synchronized (library) {
            return stored(null).plus(held(null));
        }
    }

    /** The records of one setup. If the library is out of reach a notice says so, and they are this run's alone. */
    public Records of(String setupName) {
        synchronized (library) {
            return library.attempt(() -> stored(setupName)).orElse(Records.NONE).plus(held(setupName));
        }
    }

    /** The least milliseconds to each milestone in a setup, without help. One game may be left out, to be set against the others. */
    public SortedMap<Long, Long> bestTimes(String setupName, OptionalLong leftOut) {
        return library.read(sql -> Records.bestTimes(sql, definition.name(), setupName, leftOut.orElse(0)));
    }

    /** The names of the setups that have been played, the most played first. */
    public List<String> setups() {
        return library.read(sql -> Records.setups(sql, definition.name()));
    }

    /** What rates and averages are made of: each game's result, as the records count it, in the order of play. */
    public List<Entry> results(String setupName, int most) {
        return library.read(sql -> EntryRows.results(sql, definition.name(), setupName, most));
    }

    /** The last so many of those with help, or without. */
    public List<Entry> latest(String setupName, boolean assisted, int most) {
        return library.read(sql -> EntryRows.latest(sql, definition.name(), setupName, assisted, most));
    }

    /** The results without help that are highest by the game's ranking measure. */
    public List<Entry> best(String setupName, int most) {
        return library.read(sql -> EntryRows.best(
                sql, definition.name(), setupName, definition.rankingMeasure().orElse(""), most));
    }

    /** As {@link Records#bestScore} gives it, among the games other than one. */
    public long bestScore(String setupName, OptionalLong leftOut) {
        return library.read(sql ->
                Records.bestScore(sql, definition.name(), setupName, definition.rankingMeasure(), leftOut.orElse(0)));
    }

    private Records stored(@Nullable String setupName) {
        return library.read(sql -> Records.query(
                sql,
                definition.name(),
                setupName,
                library.held(definition).stream()
                        .flatMap(game -> game.id().stream())
                        .toList()));
    }

    private Records held(@Nullable String setupName) {
        return library.held(definition).stream()
                .filter(saved ->
                        saved.game().purpose().counts() && !saved.game().isEmpty())
                .filter(saved -> setupName == null || saved.setupName().equals(setupName))
                .map(saved -> saved.tally().records(1))
                .reduce(Records.NONE, Records::plus);
    }
}
