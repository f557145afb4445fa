package tilepeg.app.desktop.screens.home;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.games.LearningModel;
import tilepeg.app.learn.Habit;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** What the home screen says of learning: the drills that are due, and the player's typical mistake. */
public final class OffersModel {
    private final List<LearningModel<?, ?>> games;
    private final Map<LearningModel<?, ?>, LearningModel.Standing> standings = new LinkedHashMap<>();
    private final Live<String> learn = new Live<>(Words.of("home.learn"));
    private final Live<String> habit = new Live<>(Words.of("home.habit.none"));

    OffersModel(List<LearningModel<?, ?>> games) {
        this.games = games;
    }

    public Live<String> getLearn() {
        return learn;
    }

    public Live<String> getHabit() {
        return habit;
    }

    void refresh() {
        games.forEach(game -> game.standing(standing -> {
            standings.put(game, standing);
            show();
        }));
    }

    /** Of the games' typical mistakes, the one that was made most often. */
    private void show() {
        long due = standings.values().stream()
                .mapToLong(LearningModel.Standing::due)
                .sum();
        boolean unfinished = standings.values().stream()
                .anyMatch(standing -> standing.unfinished().isPresent());
        learn.set(
                unfinished
                        ? Words.of("learn.unfinished")
                        : due > 0 ? Words.of("learn.due", due) : Words.of("home.learn"));
        habit.set(Words.of(standings.entrySet().stream()
                .flatMap(game ->
                        Habit.typical(game.getValue().habits())
                                .map(typical -> Map.entry(game.getKey(), typical))
                                .stream())
                .max(Comparator.comparingInt(typical -> typical.getValue().moments()))
                .map(typical -> Phrase.of(
                        "home.habit.typical",
                        typical.getKey().coach().definition().title(),
                        typical.getKey().coach().title(typical.getValue().theme()),
                        typical.getValue().moments()))
                .orElse(Phrase.of("home.habit.none"))));
    }
}
