package tilepeg.app.desktop.screens.home;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import tilepeg.app.desktop.screens.TrainingModel;
import tilepeg.app.session.training.Habit;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** What the home screen says of training: the drills that are due, and the player's typical mistake. */
public final class OffersModel {
    private final List<TrainingModel<?, ?>> games;
    private final Map<TrainingModel<?, ?>, TrainingModel.Standing> standings = new LinkedHashMap<>();
    private final ReadOnlyObjectWrapper<String> train = new ReadOnlyObjectWrapper<>(Words.of("home.train"));
    private final ReadOnlyObjectWrapper<String> habit = new ReadOnlyObjectWrapper<>(Words.of("home.habit.none"));

    OffersModel(List<TrainingModel<?, ?>> games) {
        this.games = games;
    }

    public String getTrain() {
        return train.get();
    }

    public ReadOnlyObjectProperty<String> trainProperty() {
        return train.getReadOnlyProperty();
    }

    public String getHabit() {
        return habit.get();
    }

    public ReadOnlyObjectProperty<String> habitProperty() {
        return habit.getReadOnlyProperty();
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
                .mapToLong(TrainingModel.Standing::due)
                .sum();
        train.set(due > 0 ? Words.of("train.due", due) : Words.of("home.train"));
        habit.set(Words.of(standings.entrySet().stream()
                .flatMap(game ->
                        Habit.typical(game.getValue().habits())
                                .map(typical -> Map.entry(game.getKey(), typical))
                                .stream())
                .max(Comparator.comparingInt(typical -> typical.getValue().moments()))
                .map(typical -> Phrase.of(
                        "home.habit.typical",
                        typical.getKey().definition().title(),
                        typical.getKey().trainer().title(typical.getValue().theme()),
                        typical.getValue().moments()))
                .orElse(Phrase.of("home.habit.none"))));
    }
}
