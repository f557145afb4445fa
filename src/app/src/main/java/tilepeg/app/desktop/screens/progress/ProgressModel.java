package tilepeg.app.desktop.screens.progress;

import java.util.ArrayList;
import java.util.List;
import tilepeg.app.desktop.charts.Chart;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.desktop.games.LearningModel;
import tilepeg.app.desktop.games.ResultsModel;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.library.DrillBook;
import tilepeg.app.library.RecordBook;
import tilepeg.app.library.records.Entry;
import tilepeg.app.library.records.Records;
import tilepeg.app.library.records.Results;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** The figures and charts of one game's chosen setup, for the games with help or those without. */
public final class ProgressModel {
    /** Stands for the setup of a game that has not been played. */
    private static final String NO_SETUP = "";

    /** What the library says of one setup, with the results in the order of play. */
    private record Fetched(List<String> setups, String setup, Records records, List<Entry> results) {
        static final Fetched NONE = new Fetched(List.of(NO_SETUP), NO_SETUP, Records.NONE, List.of());

        /** The wanted setup if it has been played, and otherwise the most played. */
        static Fetched from(RecordBook book, String wanted, int most) {
            List<String> setups = book.setups();
            if (setups.isEmpty()) {
                return NONE;
            }
            String setup = setups.contains(wanted) ? wanted : setups.get(0);
            return new Fetched(setups, setup, book.of(setup), book.results(setup, most));
        }
    }

    private final LibraryAccess library;
    private final Selection<GameModel<?, ?>> game;
    private final Selection<String> setup =
            new Selection<>(Phrase.of("statistics.setup"), List.of(NO_SETUP), this::setupLabel, NO_SETUP);
    private final Selection<Boolean> assisted = new Selection<>(
            Phrase.of("fact.games"),
            List.of(false, true),
            helped -> Phrase.of(helped ? "statistics.assisted" : "statistics.unassisted"),
            false);
    private final AnswersModel answers = new AnswersModel();
    private final SkillsModel skills = new SkillsModel();
    private final Live<List<Fact>> figures = new Live<>(List.of());
    private final Live<List<Chart>> charts = new Live<>(List.of());
    private final Live<Boolean> charted = new Live<>(false);
    private final Live<String> note = new Live<>("");
    private Fetched fetched = Fetched.NONE;
    private boolean helpWasChosen;

    ProgressModel(LibraryAccess library, List<GameModel<?, ?>> games) {
        this.library = library;
        game = new Selection<>(
                Phrase.of("choice.game"), games, option -> option.definition().title(), games.get(0));

        game.valueProperty().subscribe((old, now) -> reload());
        setup.valueProperty().subscribe((old, now) -> {
            if (!now.equals(fetched.setup)) {
                reload();
            }
        });
        assisted.valueProperty().subscribe((old, now) -> {
            helpWasChosen = true;
            draw();
        });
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

    public SkillsModel getSkills() {
        return skills;
    }

    public AnswersModel getAnswers() {
        return answers;
    }

    public Live<List<Fact>> getFigures() {
        return figures;
    }

    public Live<List<Chart>> getCharts() {
        return charts;
    }

    public Live<Boolean> getCharted() {
        return charted;
    }

    public Live<String> getNote() {
        return note;
    }

    void choose(GameDefinition<?, ?> definition) {
        game.options().stream()
                .filter(option -> option.definition() == definition)
                .forEach(game::choose);
    }

    void reload() {
        GameModel<?, ?> asked = game.value();
        String wanted = setup.value();
        reloadHabits();
        library.await(
                opened -> opened.attempt(
                                () -> Fetched.from(opened.records(asked.definition()), wanted, Integer.MAX_VALUE))
                        .orElse(Fetched.NONE),
                result -> take(asked, result));
    }

    void reloadHabits() {
        LearningModel<?, ?> asked = game.value().learning();
        asked.standing(standing -> answers.show(asked.coach(), standing.habits()));
        reloadSkills();
    }

    private void take(GameModel<?, ?> asked, Fetched result) {
        if (asked == game.value()) {
            fetched = result;
            setup.offer(result.setups);
            // Or a player whose every game had a hint would be told of no games.
            if (!helpWasChosen
                    && result.records.unassisted().played() == 0
                    && result.records.assisted().played() > 0) {
                assisted.choose(true);
            }
            draw();
            reloadSkills();
        }
    }

    private void reloadSkills() {
        game.value().learning().profile(setup.value(), skills::show);
    }

    private Phrase setupLabel(String name) {
        return name.equals(NO_SETUP)
                ? Phrase.of("statistics.no-setup")
                : game.value().definition().setupLabel(name);
    }

    private void draw() {
        GameModel<?, ?> shown = game.value();
        Results results = new Results(fetched.records.of(assisted.value()), fetched.results, assisted.value());
        List<Entry> games = results.games();
        boolean any = !results.totals().isEmpty();
        answers.show(shown, games);
        charted.set(any);
        figures.set(any ? shown.results().figures(results) : List.of());
        // Older games are not reviewed again when the coach changes, and their figures may be on another scale.
        List<Entry> reviewed = games.stream()
                .skip(Math.max(0, games.size() - DrillBook.RECENT_GAMES))
                .filter(entry -> entry.accuracy().isPresent())
                .toList();
        List<Chart> drawn =
                new ArrayList<>(games.isEmpty() ? List.of() : shown.results().charts(games));
        if (!reviewed.isEmpty()) {
            drawn.add(ResultsModel.overTime(
                    Phrase.of("statistics.accuracy"),
                    reviewed,
                    entry -> entry.accuracy().orElse(0)));
        }
        charts.set(drawn);
        note.set(
                assisted.value()
                        ? Words.of("statistics.empty.assisted")
                        : Words.of("statistics.empty", shown.definition().title()));
    }
}
