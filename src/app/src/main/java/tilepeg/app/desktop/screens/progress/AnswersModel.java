package tilepeg.app.desktop.screens.progress;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.charts.Chart;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.games.ResultsModel;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.Habit;
import tilepeg.app.learn.Improvement;
import tilepeg.app.library.records.Entry;
import tilepeg.app.text.Chance;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** The two questions of the Progress screen, answered in words: is the player improving, and what is their typical mistake? */
public final class AnswersModel {
    /** The chart has so many of the latest games, and its line is the mean over so many. */
    private static final int GAMES_CHARTED = 40;

    private static final int ROLLING_GAMES = 5;
    private static final int HABITS_SHOWN = 5;

    /** One theme, as a bar that can be drilled. */
    record Line(String theme, Chart.Bar bar) {}

    private final ObjectProperty<Optional<Chart>> trend = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<List<Line>> habits = new SimpleObjectProperty<>(List.of());
    private final Live<String> improving = new Live<>("");
    private final Live<String> mistake = new Live<>("");

    AnswersModel() {}

    public Live<String> getImproving() {
        return improving;
    }

    public Live<String> getMistake() {
        return mistake;
    }

    ObservableValue<Optional<Chart>> trend() {
        return trend;
    }

    ObservableValue<List<Line>> habits() {
        return habits;
    }

    /** The games are given oldest first. */
    void show(GameModel<?, ?> game, List<Entry> games) {
        ResultsModel results = game.results();
        List<Entry> latest = games.subList(Math.max(0, games.size() - GAMES_CHARTED), games.size());
        List<Double> values = latest.stream().map(results::yardstick).toList();
        Improvement found =
                Improvement.of(values, game.definition().rankingMeasure().isPresent());
        improving.set(Words.of(Tokens.phrase(
                "progress",
                found.finding(),
                found.games(),
                results.mean(found.recent()),
                results.mean(found.earlier()))));
        trend.set(
                latest.size() < 2
                        ? Optional.empty()
                        : Optional.of(ResultsModel.overTime(
                                game.definition().phrase("yardstick", ROLLING_GAMES),
                                latest,
                                results::yardstick,
                                ROLLING_GAMES)));
    }

    void show(Coach<?, ?, ?> coach, List<Habit> costliestFirst) {
        mistake.set(Words.of(Habit.typical(costliestFirst)
                .map(typical -> Phrase.of(
                        "progress.typical",
                        coach.title(typical.theme()),
                        typical.moments(),
                        Chance.of(typical.share()),
                        coach.lesson(typical.theme())))
                .orElse(Phrase.of("progress.no-mistake"))));
        habits.set(costliestFirst.stream()
                .filter(Habit::hasTheme)
                .limit(HABITS_SHOWN)
                .map(habit -> new Line(habit.theme(), Chart.Bar.ofShare(coach.title(habit.theme()), habit.share())))
                .toList());
    }
}
