package tilepeg.app.desktop.screens.today;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.daily.DailyDeal;
import tilepeg.app.desktop.charts.Chart;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.games.LearningModel;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.learn.Exercise;
import tilepeg.app.learn.Rivals;
import tilepeg.app.library.DayBook;
import tilepeg.app.review.Profile;
import tilepeg.app.session.Game;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Medal;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** One game on one day: how the player's first try stands, how others did once it has ended, and the day's puzzle. */
public final class DailyModel<P extends Position<P, M>, M> {
    private final GameModel<P, M> game;
    private final GameDefinition<P, M> definition;
    private final Function<Phrase, String> words;
    private final LatestTask rivalWorker;
    private final LatestTask puzzleWorker;
    private final ObjectProperty<Optional<DayBook.FirstTry<P, M>>> tried = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<P>> position = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<P>> puzzle = new SimpleObjectProperty<>(Optional.empty());
    private final Live<Boolean> ended = Live.following(
            tried.map(first -> first.filter(DayBook.FirstTry::ended).isPresent()));
    private final Live<String> verb =
            Live.following(tried.map(first -> Words.of(first.isPresent() ? "action.continue" : "action.play")));
    private final Live<String> title = new Live<>("");
    private final Live<String> score = new Live<>("");
    private final Live<Integer> stars = new Live<>(0);
    private final Live<String> standing = new Live<>("");
    private final Live<String> rivals = new Live<>("");
    private final Live<Optional<Chart>> scores = new Live<>(Optional.empty());
    private final Live<String> puzzleGoal = new Live<>("");
    private LocalDate date;

    DailyModel(GameModel<P, M> game, Function<Phrase, String> words) {
        this.game = game;
        this.words = words;
        definition = game.definition();
        date = game.today();
        rivalWorker = new LatestTask(game.threads());
        puzzleWorker = new LatestTask(game.threads());
        title.set(getGameTitle());
    }

    public String getGameTitle() {
        return Words.of(definition.title());
    }

    /** The game's, until there is a result to tell. */
    public Live<String> getTitle() {
        return title;
    }

    public Live<Boolean> getEnded() {
        return ended;
    }

    public Live<String> getVerb() {
        return verb;
    }

    public Live<String> getScore() {
        return score;
    }

    public Live<Integer> getStars() {
        return stars;
    }

    public Live<String> getStanding() {
        return standing;
    }

    public Live<String> getRivals() {
        return rivals;
    }

    public Live<Optional<Chart>> getScores() {
        return scores;
    }

    public Live<String> getPuzzleGoal() {
        return puzzleGoal;
    }

    public boolean getHasPuzzle() {
        return game.coach().hasPuzzles();
    }

    ObservableValue<Optional<P>> position() {
        return position;
    }

    ObservableValue<Optional<P>> puzzle() {
        return puzzle;
    }

    /** The date that is shown, which the buttons act on. */
    LocalDate date() {
        return date;
    }

    /** Gives the first try, with its number in the library. */
    void withFirstTry(BiConsumer<Game<P, M>, Long> receiver) {
        tried.get().ifPresent(first -> receiver.accept(first.game(), first.id()));
    }

    void show(LocalDate day) {
        stop();
        date = day;
        game.firstTry(day, first -> {
            if (day.equals(date)) {
                show(first.filter(begun -> !begun.game().isEmpty()));
            }
        });
        if (getHasPuzzle()) {
            game.learning()
                    .puzzleOf(
                            day,
                            (task, result) -> puzzleWorker.run(
                                    () -> game.coach().exercise(task).orElseThrow(), made -> {
                                        puzzle.set(Optional.of(made.start().position()));
                                        puzzleGoal.set(Words.of(result.map(done -> Tokens.phrase("today.puzzle", done))
                                                .orElse(made.target()
                                                        .map(Exercise.Target::title)
                                                        .orElse(made.goal().title()))));
                                    }));
        }
    }

    void stop() {
        rivalWorker.cancel();
        puzzleWorker.cancel();
    }

    private void show(Optional<DayBook.FirstTry<P, M>> first) {
        Optional<DayBook.FirstTry<P, M>> finished = first.filter(DayBook.FirstTry::ended);
        Optional<Medal> medal = finished.flatMap(DayBook.FirstTry::medal);
        tried.set(first);
        position.set(
                Optional.of(first.map(begun -> begun.game().position()).orElse(DailyDeal.start(definition, date))));
        title.set(Words.of(medal.map(Medal::headline).orElse(definition.title())));
        stars.set(medal.map(Medal::stars).orElse(0));
        score.set(finished.map(mine -> Words.capitalised(Words.of(
                        mine.assisted() ? "today.with-help" : "verbatim", definition.scoreInWords(mine.score()))))
                .orElse(""));
        standing.set(Words.of(
                finished.isPresent()
                        ? medal.map(Medal::next).orElse(Phrase.of("today.done"))
                        : first.map(begun -> definition.phrase(
                                        "so-far", begun.game().history().cursor()))
                                .orElse(definition.phrase("daily"))));
        scores.set(Optional.empty());
        rivals.set(finished.isPresent() ? Words.of("today.coach.playing") : "");
        finished.ifPresent(this::compare);
    }

    private void compare(DayBook.FirstTry<P, M> mine) {
        LearningModel<P, M> learning = game.learning();
        learning.library()
                .askOr(
                        opened -> opened.usualProfile(game.coach()),
                        Optional.<Profile>empty(),
                        profile -> rivalWorker.run(
                                () -> game.coach()
                                        .rivals(
                                                mine.game().history(),
                                                profile.flatMap(Profile::level).map(Profile.Rank::token)),
                                found -> {
                                    if (tried.get().equals(Optional.of(mine))) {
                                        rivals.set(words.apply(found.words()));
                                        scores.set(
                                                found.scores().isEmpty()
                                                        ? Optional.empty()
                                                        : Optional.of(chart(found, mine.score())));
                                    }
                                }));
    }

    private static Chart chart(Rivals found, long mine) {
        List<Rivals.Score> all = Stream.concat(
                        Stream.of(new Rivals.Score(Phrase.of("today.you"), mine)), found.scores().stream())
                .sorted(Comparator.comparingLong(Rivals.Score::points).reversed())
                .toList();
        double most = Math.max(1, all.get(0).points());
        return new Chart.Shares(all.stream()
                .map(one -> new Chart.Bar(one.name(), one.points() / most, Phrase.of("verbatim", one.points())))
                .toList());
    }
}
