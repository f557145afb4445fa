package tilepeg.app.desktop.screens.progress;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import tilepeg.app.desktop.charts.Chart;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.games.ResultsModel;
import tilepeg.app.learn.Improvement;
import tilepeg.app.library.DrillBook;
import tilepeg.app.library.records.Entry;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;

/** What a player's latest games say: how far they get, whether they are improving, and how accurate they are. */
public final class TrendModel {
    private static final int GAMES_CHARTED = 40;
    private static final int ROLLING_GAMES = 5;

    private final Live<Optional<Chart>> reach = new Live<>(Optional.empty());
    private final Live<String> headline = new Live<>("");
    private final Live<String> improving = new Live<>("");
    private final Live<Optional<Chart>> results = new Live<>(Optional.empty());
    private final Live<String> legend = new Live<>("");
    private final Live<Optional<Chart>> accuracy = new Live<>(Optional.empty());
    private final Live<Boolean> hasAccuracy = Live.following(accuracy.map(Optional::isPresent));

    private final Live<Boolean> hasGames = Live.following(reach.map(Optional::isPresent));

    TrendModel() {}

    public Live<Boolean> getHasGames() {
        return hasGames;
    }

    public Live<Optional<Chart>> getReach() {
        return reach;
    }

    public Live<String> getHeadline() {
        return headline;
    }

    public Live<String> getImproving() {
        return improving;
    }

    public Live<Optional<Chart>> getResults() {
        return results;
    }

    public Live<String> getLegend() {
        return legend;
    }

    public Live<Optional<Chart>> getAccuracy() {
        return accuracy;
    }

    public Live<Boolean> getHasAccuracy() {
        return hasAccuracy;
    }

    /** The games are given oldest first. */
    void show(GameModel<?, ?> game, List<Entry> games) {
        ResultsModel model = game.results();
        List<Entry> charted = last(GAMES_CHARTED, games);
        Improvement found = Improvement.of(
                charted.stream().map(model::yardstick).toList(),
                game.definition().rankingMeasure().isPresent());
        reach.set(games.isEmpty() ? Optional.empty() : Optional.of(model.reach(last(DrillBook.PROFILE_GAMES, games))));
        headline.set(Words.of(
                found.finding() == Improvement.Finding.BETTER ? "progress.you-improve" : "progress.improving"));
        improving.set(Words.of(Tokens.phrase(
                "progress", found.finding(), found.games(), model.mean(found.recent()), model.mean(found.earlier()))));
        results.set(overTime(charted, model::yardstick));
        legend.set(results.get().isEmpty() ? "" : Words.of(game.definition().phrase("yardstick", ROLLING_GAMES)));
        accuracy.set(overTime(
                games.stream().filter(entry -> entry.accuracy().isPresent()).toList(),
                entry -> entry.accuracy().orElse(0)));
    }

    private static Optional<Chart> overTime(List<Entry> games, ToDoubleFunction<Entry> value) {
        return games.size() < 2
                ? Optional.empty()
                : Optional.of(new Chart.OverTime(
                        games.stream().map(value::applyAsDouble).toList(),
                        ROLLING_GAMES,
                        games.get(0).started(),
                        games.get(games.size() - 1).started()));
    }

    private static List<Entry> last(int most, List<Entry> games) {
        return games.subList(Math.max(0, games.size() - most), games.size());
    }
}
