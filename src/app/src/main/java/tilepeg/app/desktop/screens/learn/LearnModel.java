package tilepeg.app.desktop.screens.learn;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.games.LearningModel;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.course.ChapterResult;
import tilepeg.app.learn.rating.RatingHistory;
import tilepeg.app.library.Library;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** The chosen game's course, puzzles, mistakes and rush. */
public final class LearnModel {
    private record Fetched(LearningModel<?, ?> game, LearningModel.Standing standing) {}

    private final Selection<LearningModel<?, ?>> game;
    private final ObjectProperty<Optional<LearningModel.Standing>> standing =
            new SimpleObjectProperty<>(Optional.empty());
    private final Live<String> road = new Live<>("");
    private final Live<String> stars = new Live<>("");
    private final Live<Double> share = new Live<>(0.0);
    private final Live<Optional<RatingHistory>> rating =
            Live.following(standing.map(now -> now.map(LearningModel.Standing::rating)));
    private final Live<Boolean> hasPuzzles = new Live<>(true);
    private final Live<String> due = new Live<>("");
    private final Live<String> mistakes = new Live<>("");
    private final Live<String> best = new Live<>("");
    private final Live<Boolean> hasImports = new Live<>(false);
    private final Live<Boolean> countsImports = new Live<>(false);
    private boolean wasChosen;

    /** The game is being set to what was fetched, and not by the player. */
    private boolean taking;

    LearnModel(List<LearningModel<?, ?>> games) {
        game = new Selection<>(
                Phrase.of("choice.game"),
                games,
                option -> option.coach().definition().title(),
                games.get(0));
        game.valueProperty().subscribe((old, now) -> {
            if (!taking) {
                wasChosen = true;
                reload();
            }
        });
    }

    public Selection<LearningModel<?, ?>> getGame() {
        return game;
    }

    public Live<String> getRoad() {
        return road;
    }

    public Live<String> getStars() {
        return stars;
    }

    public Live<Double> getShare() {
        return share;
    }

    public Live<Optional<RatingHistory>> getRating() {
        return rating;
    }

    public Live<Boolean> getHasPuzzles() {
        return hasPuzzles;
    }

    public Live<String> getDue() {
        return due;
    }

    public Live<String> getMistakes() {
        return mistakes;
    }

    public Live<String> getBest() {
        return best;
    }

    public Live<Boolean> getHasImports() {
        return hasImports;
    }

    public Live<Boolean> getCountsImports() {
        return countsImports;
    }

    ObservableValue<Optional<LearningModel.Standing>> standing() {
        return standing;
    }

    /** Hears when the player has turned the switch for imported games. */
    void onImportsChosen(Runnable listener) {
        countsImports.subscribe((old, now) -> {
            if (standing.get().flatMap(LearningModel.Standing::countsImports).equals(Optional.of(old))) {
                game.value().countImports(now);
                reload();
                listener.run();
            }
        });
    }

    void choose(GameDefinition<?, ?> definition) {
        wasChosen = true;
        game.options().stream()
                .filter(option -> option.coach().definition() == definition)
                .forEach(game::choose);
    }

    /** Until one is chosen, the game is the one that was last played. */
    void reload() {
        List<LearningModel<?, ?>> among = wasChosen ? List.of(game.value()) : List.copyOf(game.options());
        game.value().library().await(opened -> fetch(opened, among), this::take);
    }

    private static Fetched fetch(Library opened, List<LearningModel<?, ?>> among) {
        LearningModel<?, ?> latest = opened.<LearningModel<?, ?>>attempt(() -> LearningModel.latest(among, opened))
                .orElse(among.get(0));
        return new Fetched(latest, latest.standing(opened));
    }

    private void take(Fetched fetched) {
        if (!wasChosen) {
            taking = true;
            game.choose(fetched.game);
            taking = false;
        }
        if (fetched.game.equals(game.value())) {
            show(fetched.game.coach(), fetched.standing);
        }
    }

    private void show(Coach<?, ?, ?> coach, LearningModel.Standing now) {
        int earned = now.chapters().stream().mapToInt(ChapterResult::stars).sum();
        int most = ChapterResult.MOST_STARS * now.chapters().size();
        road.set(most == 0 ? "" : Words.of(coach.definition().phrase("road")));
        stars.set(Words.of("learn.stars", earned, most));
        share.set(earned / (double) Math.max(1, most));
        hasPuzzles.set(coach.hasPuzzles());
        due.set(now.due() == 0 ? "" : Words.of("learn.mistakes.due", now.due()));
        mistakes.set(Words.of(now.due() == 0 ? "learn.mistakes.none" : "learn.mistakes.how"));
        best.set(now.bestRush() == 0 ? "" : Words.of("rush.best", now.bestRush()));
        standing.set(Optional.of(now));
        hasImports.set(now.countsImports().isPresent());
        countsImports.set(now.countsImports().orElse(false));
    }
}
