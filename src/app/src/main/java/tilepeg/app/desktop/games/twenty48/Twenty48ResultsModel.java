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

/** The stored results of 2048, as the shared screens put them. */
public final class Twenty48ResultsModel implements ResultsModel {
    private static final int TILES_SHOWN = 7;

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
    public List<Chart> charts(List<Entry> games) {
        List<Chart.Bar> reached = LongStream.iterate(largest(games), tile -> tile >= 4, tile -> tile / 2)
                .limit(TILES_SHOWN)
                .mapToObj(least -> Chart.Bar.ofShare(
                        Messages.verbatim(least),
                        games.stream().filter(game -> tile(game) >= least).count() / (double) games.size()))
                .toList();
        return List.of(
                ResultsModel.overTime(Phrase.of("2048.chart.scores"), games, Twenty48ResultsModel::score),
                new Chart.Shares(Phrase.of("2048.chart.tiles"), reached));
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
