package tilepeg.app.desktop.screens.statistics;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.charts.Chart;
import tilepeg.app.desktop.screens.GameModel;
import tilepeg.app.desktop.screens.ResultsModel;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.library.records.Entry;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** Accuracy over time. A game has one once it has been reviewed, and the latest that have not can be reviewed from here. */
public final class AccuracyModel {
    private static final int MOST_AT_ONCE = 20;

    private final LibraryAccess library;
    private final Runnable reload;
    private final LatestTask worker;
    private final BooleanProperty canReview = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<Chart>> chart = new SimpleObjectProperty<>(Optional.empty());
    private final ReadOnlyStringWrapper note = new ReadOnlyStringWrapper("");
    private Runnable reviewMissing = () -> {};

    /** Tells the reviews that are going on from those that were cancelled. */
    private int round;

    /** The reload is run when more games have their accuracy. */
    AccuracyModel(LibraryAccess library, Runnable reload) {
        this.library = library;
        this.reload = reload;
        worker = new LatestTask(library.threads());
    }

    public String getNote() {
        return note.get();
    }

    public ReadOnlyStringProperty noteProperty() {
        return note.getReadOnlyProperty();
    }

    ObservableValue<Boolean> canReview() {
        return canReview;
    }

    ObservableValue<Optional<Chart>> chart() {
        return chart;
    }

    /** The games are given oldest first. */
    void show(GameModel<?, ?> game, List<Entry> games) {
        cancel();
        List<Entry> reviewed =
                games.stream().filter(entry -> entry.accuracy().isPresent()).toList();
        List<Entry> missing =
                games.stream().filter(entry -> entry.accuracy().isEmpty()).toList();
        List<Entry> latest = missing.subList(Math.max(0, missing.size() - MOST_AT_ONCE), missing.size());
        chart.set(
                reviewed.isEmpty()
                        ? Optional.empty()
                        : Optional.of(ResultsModel.overTime(
                                Phrase.of("statistics.accuracy"),
                                reviewed,
                                entry -> entry.accuracy().orElse(0))));
        canReview.set(!latest.isEmpty());
        note.set(
                !latest.isEmpty()
                        ? Words.of("statistics.unreviewed", missing.size())
                        : reviewed.isEmpty() ? Words.of("statistics.none-reviewed") : "");
        reviewMissing = () -> reviewFrom(game, latest, 0, round);
    }

    void cancel() {
        round++;
        worker.cancel();
        canReview.set(false);
    }

    void review() {
        canReview.set(false);
        reviewMissing.run();
    }

    private <P extends Position<P, M>, M> void reviewFrom(
            GameModel<P, M> game, List<Entry> games, int index, int asked) {
        if (asked != round) {
            return;
        }
        if (index == games.size()) {
            reload.run();
            return;
        }
        note.set(Words.of("statistics.reviewing", index + 1, games.size()));
        long id = games.get(index).id();
        Runnable next = () -> reviewFrom(game, games, index + 1, asked);
        library.ask(
                opened -> opened.catalogue().load(game.definition(), id).game().history(),
                history -> {
                    if (asked == round) {
                        worker.run(
                                () -> game.reviewer().review(history, share -> {}),
                                report -> {
                                    game.noteReview(OptionalLong.of(id), report);
                                    next.run();
                                },
                                refused -> next.run());
                    }
                },
                unreadable -> next.run());
    }
}
