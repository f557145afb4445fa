package tilepeg.app.desktop.shell;

import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import tilepeg.app.play.Watcher;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/** A cursor in a stored game that an exhibit follows: by one animated move, or by a jump. */
public final class Playhead<P extends Position<P, M>, M> {
    private final Watcher<P, M> exhibit;
    private final int length;
    private final ReadOnlyIntegerWrapper cursor = new ReadOnlyIntegerWrapper();
    private History<P, M> history;

    /** Starts before the first move. Moves that were undone are no part of the game. */
    public Playhead(History<P, M> game, Watcher<P, M> exhibit) {
        this.exhibit = exhibit;
        length = game.cursor();
        history = game.at(0);
        exhibit.show(history.position());
    }

    public int length() {
        return length;
    }

    public int cursor() {
        return cursor.get();
    }

    public ReadOnlyIntegerProperty cursorProperty() {
        return cursor.getReadOnlyProperty();
    }

    public P position() {
        return history.position();
    }

    /** Goes as near to a move as there are moves. */
    public void seek(int wanted) {
        int target = Math.max(0, Math.min(length, wanted));
        History<P, M> before = history;
        history = history.at(target);
        if (target == before.cursor() + 1) {
            exhibit.played(before.position(), history.lastMove().orElseThrow());
        } else if (target == before.cursor() - 1) {
            exhibit.undone(history.position(), history.nextMove().orElseThrow());
        } else if (target != before.cursor()) {
            exhibit.show(history.position());
        }
        cursor.set(target);
    }
}
