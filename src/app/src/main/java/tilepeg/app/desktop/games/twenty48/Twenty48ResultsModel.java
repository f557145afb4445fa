package tilepeg.app.desktop.games.twenty48;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.LongStream;
import tilepeg.app.desktop.charts.Chart;
import tilepeg.app.desktop.games.ResultsModel;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.Records;
import tilepeg.app.library.records.Results;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Size;

/** The stored results of 2048, as the shared screens put them. */
public final class Twenty48ResultsModel implements ResultsModel {
    private static final int TILES_SHOWN = 6;

    @Override
    public List<Fact> cardFigures(Records records) {
        Totals totals = records.unassisted();
        return List.of(
                Fact.of("fact.best-score", totals.best(Twenty48Definition.SCORE)),
                bestTile(totals.best(Twenty48Definition.TILE)));
    }

    @Override
    public Phrase assisted(Totals totals) {
        return Phrase.of("2048.assisted", totals.best(Twenty48Definition.SCORE));
    }

    @Override
    public Phrase summary(Entry entry) {
        return Phrase.of("2048.summary", score(entry), tile(entry), entry.moves());
    }

    @Override
    public List<Fact> figures(Results results) {
        Totals totals = results.totals();
        OptionalDouble average =
                results.games().stream().mapToLong(Twenty48ResultsModel::score).average();
        return List.of(
                Fact.of("fact.games", totals.played()),
                Fact.of("fact.best-score", totals.best(Twenty48Definition.SCORE)),
                Fact.of(
                        "fact.average",
                        average.isPresent() ? Math.round(average.getAsDouble()) : Phrase.of("fact.unknown")),
                bestTile(totals.best(Twenty48Definition.TILE)));
    }

    @Override
    public Chart reach(List<Entry> games) {
        long next = 2 * largest(games);
        long most = Twenty48Definition.sizeOf(games.get(0).setupName())
                .map(Size::largestTile)
                .orElse(Long.MAX_VALUE);
        return new Chart.Reach(LongStream.iterate(
                        Math.max(4, next >> (TILES_SHOWN - 2)), tile -> tile <= most, tile -> 2 * tile)
                .limit(TILES_SHOWN)
                .mapToObj(least -> {
                    long reached =
                            games.stream().filter(game -> tile(game) >= least).count();
                    Phrase ahead = least == next ? Phrase.of("progress.reach.next") : Messages.verbatim("");
                    return new Chart.Rung(
                            Long.toString(least),
                            reached > 0 ? Phrase.of("drill.progress", reached, games.size()) : ahead,
                            reached > 0);
                })
                .toList());
    }

    @Override
    public double yardstick(Entry game) {
        return score(game);
    }

    @Override
    public Phrase mean(double yardstick) {
        return Phrase.of("2048.points", Math.round(yardstick));
    }

    private static Fact bestTile(long tile) {
        return Fact.of("fact.best-tile", Long.toString(tile));
    }

    private static long largest(List<Entry> games) {
        return games.stream().mapToLong(Twenty48ResultsModel::tile).max().orElse(0);
    }

    private static long score(Entry entry) {
        return entry.measure(Twenty48Definition.SCORE);
    }

    private static long tile(Entry entry) {
        return entry.measure(Twenty48Definition.TILE);
    }
}
