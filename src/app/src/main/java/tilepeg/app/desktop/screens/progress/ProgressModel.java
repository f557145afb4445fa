package tilepeg.app.desktop.screens.progress;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.charts.Chart;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.games.LearningModel;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.learn.NextStep;
import tilepeg.app.learn.rating.RatingHistory;
import tilepeg.app.library.DrillBook;
import tilepeg.app.library.Library;
import tilepeg.app.library.RecordBook;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.Records;
import tilepeg.app.library.records.Results;
import tilepeg.app.review.Profile;
import tilepeg.app.review.SkillRecord;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Times;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** How a player is getting on in one game's chosen setup, in the games with help or those without. */
public final class ProgressModel {
    /** Stands for the setup of a game that has not been played. */
    private static final String NO_SETUP = "";

    private static final int TIMES_SHOWN = 6;

    /** The figures at the foot take every game, and so wait until the rest has been drawn. */
    private static final long FIGURES_DELAY_MILLIS = 300;

    /**
     * What the library says of one setup.
     *
     * @param latest results on the side that is shown, the oldest first. Older games are not reviewed again when the coach changes
     * @param risenFrom as {@link SkillRecord#risenFrom} gives it
     */
    record Fetched(
            GameModel<?, ?> game,
            List<String> setups,
            String setup,
            boolean assisted,
            List<Entry> latest,
            Optional<Profile> profile,
            Map<String, Double> risenFrom,
            NextStep next,
            RatingHistory rating,
            SortedMap<Long, Long> bestTimes) {}

    private final LibraryAccess library;
    private final LatestTask later;
    private final Selection<GameModel<?, ?>> game;
    private final Selection<String> setup =
            new Selection<>(Phrase.of("statistics.setup"), List.of(NO_SETUP), this::setupLabel, NO_SETUP);
    private final Selection<Boolean> assisted = new Selection<>(
            Phrase.of("fact.games"),
            List.of(false, true),
            helped -> Phrase.of(helped ? "statistics.assisted" : "statistics.unassisted"),
            false);
    private final ObjectProperty<Optional<Fetched>> fetched = new SimpleObjectProperty<>(Optional.empty());
    private final TrendModel trend = new TrendModel();
    private final Live<Optional<RatingHistory>> rating = Live.following(fetched.map(now -> now.map(Fetched::rating)));
    private final Live<List<Fact>> figures = new Live<>(List.of());
    private final Live<Boolean> charted = Live.following(figures.map(known -> !known.isEmpty()));
    private final Live<Optional<Chart>> bestTimes =
            Live.following(fetched.map(now -> now.flatMap(ProgressModel::bestTimes)));
    private final Live<String> scope = new Live<>("");
    private boolean gameWasChosen;
    private boolean helpWasChosen;

    /** The choices are being set to what was fetched, and not by the player. */
    private boolean taking;

    ProgressModel(LibraryAccess library, List<GameModel<?, ?>> games) {
        this.library = library;
        later = new LatestTask(library.threads());
        game = new Selection<>(
                Phrase.of("choice.game"), games, option -> option.definition().title(), games.get(0));
        game.valueProperty().subscribe((old, now) -> chosen(() -> gameWasChosen = true));
        setup.valueProperty().subscribe((old, now) -> chosen(() -> gameWasChosen = true));
        assisted.valueProperty().subscribe((old, now) -> chosen(() -> helpWasChosen = true));
    }

    public Selection<GameModel<?, ?>> getGame() {
        return game;
    }

    public Selection<String> getSetup() {
        return setup;
    }

    public Selection<Boolean> getAssisted() {
        return assisted;
    }

    public TrendModel getTrend() {
        return trend;
    }

    public Live<Optional<RatingHistory>> getRating() {
        return rating;
    }

    public Live<Optional<Chart>> getBestTimes() {
        return bestTimes;
    }

    public Live<List<Fact>> getFigures() {
        return figures;
    }

    public Live<Boolean> getCharted() {
        return charted;
    }

    /** Says which games the skills are of, or why there are none. */
    public Live<String> getScope() {
        return scope;
    }

    ObservableValue<Optional<Fetched>> fetched() {
        return fetched;
    }

    void choose(GameDefinition<?, ?> definition) {
        gameWasChosen = true;
        game.options().stream()
                .filter(option -> option.definition() == definition)
                .forEach(game::choose);
    }

    /** Until one is chosen, the game is the one that was last played. */
    void reload() {
        List<GameModel<?, ?>> among = gameWasChosen ? List.of(game.value()) : List.copyOf(game.options());
        String wanted = setup.value();
        Optional<Boolean> side = Optional.of(assisted.value()).filter(unused -> helpWasChosen);
        library.await(
                opened -> opened.attempt(() -> fetch(opened, among, wanted, side)),
                result -> result.ifPresent(this::take));
    }

    private void reloadFigures() {
        fetched.get()
                .ifPresent(shown -> library.askOr(
                        opened -> figuresOf(opened.records(shown.game.definition()), shown),
                        List.<Fact>of(),
                        figures::set));
    }

    /** Those to the furthest milestones. Help sets none. */
    private static Optional<Chart> bestTimes(Fetched shown) {
        List<Chart.Rung> rungs = shown.bestTimes.entrySet().stream()
                .skip(Math.max(0, shown.bestTimes.size() - TIMES_SHOWN))
                .map(best -> new Chart.Rung(best.getKey().toString(), Times.split(best.getValue()), true))
                .toList();
        return rungs.isEmpty() || shown.assisted ? Optional.empty() : Optional.of(new Chart.Reach(rungs));
    }

    /** None if there is no game. */
    private static List<Fact> figuresOf(RecordBook book, Fetched shown) {
        Totals totals = book.of(shown.setup).of(shown.assisted);
        return totals.isEmpty()
                ? List.of()
                : shown.game
                        .results()
                        .figures(new Results(totals, book.results(shown.setup, Integer.MAX_VALUE), shown.assisted));
    }

    /** Or a player whose every game had a hint would be told of no games. */
    private static boolean alwaysHadHelp(RecordBook book, String setup) {
        if (!book.latest(setup, false, 1).isEmpty()) {
            return false;
        }
        Records records = book.of(setup);
        return !book.latest(setup, true, 1).isEmpty()
                || records.unassisted().played() == 0 && records.assisted().played() > 0;
    }

    private void chosen(Runnable note) {
        if (!taking) {
            note.run();
            figures.set(List.of());
            reload();
        }
    }

    /** The wanted setup if it has been played, and otherwise the most played. */
    private static Fetched fetch(Library opened, List<GameModel<?, ?>> among, String wanted, Optional<Boolean> side) {
        List<LearningModel<?, ?>> learning =
                among.stream().<LearningModel<?, ?>>map(GameModel::learning).toList();
        GameModel<?, ?> game = among.get(learning.indexOf(LearningModel.latest(learning, opened)));
        RecordBook book = opened.records(game.definition());
        List<String> played = book.setups();
        List<String> setups = played.isEmpty() ? List.of(NO_SETUP) : played;
        String setup = setups.contains(wanted) ? wanted : setups.get(0);
        boolean assisted = side.orElseGet(() -> alwaysHadHelp(book, setup));
        List<SkillRecord> skills = opened.drills(game.definition()).skillRecords(setup, 2 * DrillBook.PROFILE_GAMES);
        Optional<Profile> profile =
                game.coach().profile(skills.subList(0, Math.min(skills.size(), DrillBook.PROFILE_GAMES)));
        return new Fetched(
                game,
                setups,
                setup,
                assisted,
                book.latest(setup, assisted, DrillBook.RECENT_GAMES),
                profile,
                SkillRecord.risenFrom(skills),
                game.learning().nextStep(opened, profile),
                opened.attempts(game.definition()).rating(),
                book.bestTimes(setup, OptionalLong.empty()));
    }

    private void take(Fetched result) {
        if (gameWasChosen && result.game != game.value()) {
            return;
        }
        taking = true;
        game.choose(result.game);
        setup.offer(result.setups);
        setup.choose(result.setup);
        assisted.choose(result.assisted);
        taking = false;

        trend.show(result.game, result.latest);
        scope.set(Words.of(result.profile
                .map(ProgressModel::scope)
                .orElse(Phrase.of(
                        result.latest.isEmpty() ? "statistics.empty" : "skills.none",
                        result.game.definition().title()))));
        fetched.set(Optional.of(result));
        later.pause(FIGURES_DELAY_MILLIS, this::reloadFigures);
    }

    private static Phrase scope(Profile recent) {
        Phrase games = Phrase.of("skills.scope", recent.games());
        return recent.level()
                .map(level -> games.then(Phrase.of("sentence", Phrase.of("skills.level", level.name()))))
                .orElse(games)
                .then(Phrase.of("skills.key"));
    }

    private Phrase setupLabel(String name) {
        return name.equals(NO_SETUP)
                ? Phrase.of("statistics.no-setup")
                : game.value().definition().setupTitle(name);
    }
}
