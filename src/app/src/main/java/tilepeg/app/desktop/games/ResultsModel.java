package tilepeg.app.desktop.games;

import java.util.List;
import java.util.function.ToDoubleFunction;
import tilepeg.app.desktop.charts.Chart;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.Records;
import tilepeg.app.library.records.Results;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.text.Fact;
import tilepeg.engine.game.Phrase;

/** How the shared screens put one game's stored results. */
public interface ResultsModel {
    /** The figures on the game's card on the home screen. */
    List<Fact> cardFigures(Records records);

    /** What the game's card says about its assisted games. */
    Phrase assisted(Totals totals);

    /** What a stored game achieved, in a few words. */
    Phrase summary(Entry entry);

    /** The figures of one setup. */
    List<Fact> figures(Results results);

    /** The charts of some of its results, which are given oldest first. */
    List<Chart> charts(List<Entry> games);

    /** The figure by which games are compared over time: higher is better where a measure ranks them, and otherwise lower. */
    double yardstick(Entry game);

    /** A mean of that figure, with its unit. */
    Phrase mean(double yardstick);

    /** A chart of one value for each of some games, which are given oldest first. */
    static Chart overTime(Phrase title, List<Entry> games, ToDoubleFunction<Entry> value) {
        return overTime(title, games, value, 1);
    }

    /** The same, with a line through the mean of so many games. */
    static Chart overTime(Phrase title, List<Entry> games, ToDoubleFunction<Entry> value, int window) {
        return new Chart.OverTime(
                title,
                games.stream().map(value::applyAsDouble).toList(),
                window,
                games.get(0).started(),
                games.get(games.size() - 1).started());
    }
}
