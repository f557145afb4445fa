package tilepeg.app.desktop.screens.learn;

import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.games.LearningModel;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.text.Words;

/** Reviews finished games one after another, while the screen in view leaves time to spare. */
public final class BackgroundReviewModel {
    /** So that passing through a screen starts nothing. */
    private static final long PAUSE_MILLIS = 4000;

    /** Long enough for a screen to be drawn first. */
    private static final long SHORT_PAUSE_MILLIS = 600;

    private final List<LearningModel<?, ?>> games;
    private final LatestTask worker;
    private final IntegerProperty reviewed = new SimpleIntegerProperty();
    private final Live<String> note = new Live<>("");

    public BackgroundReviewModel(List<LearningModel<?, ?>> games, Threads threads) {
        this.games = games;
        worker = new LatestTask(threads);
    }

    public Live<String> getNote() {
        return note;
    }

    /** Counts the reviews that have been stored, for the screens that show what comes of them. */
    public ObservableValue<Number> reviewed() {
        return reviewed;
    }

    public void setSpareTime(boolean spare) {
        worker.cancel();
        note.set("");
        if (spare) {
            worker.pause(PAUSE_MILLIS, () -> reviewFrom(0, 0));
        }
    }

    /** Starts soon, for a screen that waits for the results. */
    public void hurry() {
        worker.pause(SHORT_PAUSE_MILLIS, () -> reviewFrom(0, 0));
    }

    /** The games take turns, until each has had nothing to do. */
    private void reviewFrom(int turn, int idleTurns) {
        if (idleTurns == games.size()) {
            note.set("");
            return;
        }
        games.get(turn).reviewOne(worker, found -> {
            if (found) {
                note.set(Words.of("learn.reviewing"));
                reviewed.set(reviewed.get() + 1);
            }
            reviewFrom((turn + 1) % games.size(), found ? 0 : idleTurns + 1);
        });
    }
}
