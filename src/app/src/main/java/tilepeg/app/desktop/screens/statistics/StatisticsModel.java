package tilepeg.app.desktop.screens.statistics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import tilepeg.app.desktop.charts.Chart;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.screens.GameModel;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.definition.Fact;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** The figures and charts of one game's chosen setup, for the games with help or those without. */
public final class StatisticsModel {
    /** Stands for the setup of a game that has not been played. */
    private static final String NO_SETUP = "";

    private final LibraryAccess library;
    private final Selection<GameModel<?, ?>> game;
    private final Selection<String> setup =
            new Selection<>(Phrase.of("statistics.setup"), List.of(NO_SETUP), this::setupLabel, NO_SETUP);
    private final Selection<Boolean> assisted = new Selection<>(
            Phrase.of("fact.games"),
            List.of(false, true),
            helped -> Phrase.of(helped ? "statistics.assisted" : "statistics.unassisted"),
            false);
    private final AccuracyModel accuracy;
    private final ReadOnlyObjectWrapper<List<Fact>> figures = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<List<Chart>> charts = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyBooleanWrapper charted = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper note = new ReadOnlyStringWrapper("");

    /** The games that count, oldest first. */
    private List<Entry> entries = List.of();

    StatisticsModel(LibraryAccess library, List<GameModel<?, ?>> games) {
        this.library = library;
        game = new Selection<>(
                Phrase.of("choice.game"), games, option -> option.definition().title(), games.get(0));
        accuracy = new AccuracyModel(library, this::reload);
        game.valueProperty().subscribe((old, now) -> offerSetups());
        setup.valueProperty().subscribe((old, now) -> draw());
        assisted.valueProperty().subscribe((old, now) -> draw());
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

    public AccuracyModel getAccuracy() {
        return accuracy;
    }

    public List<Fact> getFigures() {
        return figures.get();
    }

    public ReadOnlyObjectProperty<List<Fact>> figuresProperty() {
        return figures.getReadOnlyProperty();
    }

    public List<Chart> getCharts() {
        return charts.get();
    }

    public ReadOnlyObjectProperty<List<Chart>> chartsProperty() {
        return charts.getReadOnlyProperty();
    }

    public boolean isCharted() {
        return charted.get();
    }

    public ReadOnlyBooleanProperty chartedProperty() {
        return charted.getReadOnlyProperty();
    }

    public String getNote() {
        return note.get();
    }

    public ReadOnlyStringProperty noteProperty() {
        return note.getReadOnlyProperty();
    }

    void reload() {
        library.await(opened -> opened.attempt(opened.catalogue()::entries).orElse(List.of()), fetched -> {
            List<Entry> counted = new ArrayList<>(fetched);
            counted.removeIf(entry -> !entry.counts());
            Collections.reverse(counted);
            entries = counted;
            offerSetups();
        });
    }

    private Phrase setupLabel(String name) {
        return name.equals(NO_SETUP)
                ? Phrase.of("statistics.no-setup")
                : game.value().definition().setupLabel(name);
    }

    private void offerSetups() {
        Map<String, Long> played = entries.stream()
                .filter(entry -> entry.isOf(game.value().definition()))
                .collect(Collectors.groupingBy(Entry::setupName, TreeMap::new, Collectors.counting()));
        List<String> mostPlayedFirst = played.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
        String before = setup.value();
        setup.offer(mostPlayedFirst.isEmpty() ? List.of(NO_SETUP) : mostPlayedFirst);
        if (setup.value().equals(before)) {
            draw();
        }
    }

    private void draw() {
        GameModel<?, ?> shown = game.value();
        List<Entry> chosen = entries.stream()
                .filter(entry -> entry.isOf(shown.definition())
                        && entry.setupName().equals(setup.value())
                        && entry.assisted() == assisted.value())
                .toList();
        accuracy.show(shown, chosen);
        charted.set(!chosen.isEmpty());
        figures.set(chosen.isEmpty() ? List.of() : shown.results().figures(chosen));
        charts.set(chosen.isEmpty() ? List.of() : shown.results().charts(chosen));
        note.set(
                assisted.value()
                        ? Words.of("statistics.empty.assisted")
                        : Words.of("statistics.empty", shown.definition().title()));
    }
}
