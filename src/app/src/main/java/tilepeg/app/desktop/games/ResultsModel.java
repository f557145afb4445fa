package tilepeg.app.desktop.games;

import java.util.List;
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

    /** How far some games got, of which there is at least one. */
    Chart reach(List<Entry> games);

    /** The figure by which games are compared over time: higher is better where a measure ranks them, and otherwise lower. */
    double yardstick(Entry game);

    /** A mean of that figure, with its unit. */
    Phrase mean(double yardstick);
}
