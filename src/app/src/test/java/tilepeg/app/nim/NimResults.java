package tilepeg.app.nim;

import java.util.List;
import tilepeg.app.desktop.charts.Chart;
import tilepeg.app.desktop.games.ResultsModel;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.Records;
import tilepeg.app.library.records.Results;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.Phrase;

/** Nim's stored results, as the shared screens put them. */
final class NimResults implements ResultsModel {
    @Override
    public List<Fact> cardFigures(Records records) {
        return List.of(Fact.of("fact.won", records.all().won()));
    }

    @Override
    public Phrase assisted(Totals totals) {
        return Messages.verbatim(totals.played() + " with help");
    }

    @Override
    public Phrase summary(Entry entry) {
        return mean(entry.moves());
    }

    @Override
    public List<Fact> figures(Results results) {
        return List.of(Fact.of("fact.games", results.totals().played()));
    }

    @Override
    public Chart reach(List<Entry> games) {
        return new Chart.Shares(List.of());
    }

    @Override
    public double yardstick(Entry game) {
        return game.moves();
    }

    @Override
    public Phrase mean(double yardstick) {
        return NimDefinition.GAME.scoreInWords(Math.round(yardstick));
    }
}
