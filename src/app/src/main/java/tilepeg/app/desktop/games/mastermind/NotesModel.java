package tilepeg.app.desktop.games.mastermind;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tilepeg.app.games.mastermind.MastermindKeys;
import tilepeg.app.input.Key;
import tilepeg.app.session.Command;
import tilepeg.app.session.Event;
import tilepeg.app.session.Session;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Notes;

/** The player's notes, which the session keeps, and the line of them that the keys work on while they are open. */
final class NotesModel {
    private final Session<Mastermind, Code> session;
    private final BooleanProperty open = new SimpleBooleanProperty();

    /** The hole that digits mark while the notes are open, and otherwise -1. */
    private final ObjectProperty<Integer> line = new SimpleObjectProperty<>(-1);

    NotesModel(Session<Mastermind, Code> session) {
        this.session = session;
        open.subscribe(now -> line.set(now ? Notes.ANY_HOLE : -1));
        session.listen(event -> {
            if (event instanceof Event.Started || event instanceof Event.Moved) {
                open.set(false);
            }
        });
    }

    ObservableValue<Integer> line() {
        return line;
    }

    BooleanProperty open() {
        return open;
    }

    Notes notes() {
        return Notes.parse(session.game().notes());
    }

    void step(Notes.Spot spot) {
        if (!session.position().isOver()
                && spot.colour() <= session.position().rules().colours()) {
            session.send(new Command.Annotate<>(notes().stepped(spot).toString()));
        }
    }

    /** False unless the notes are open and have a use for the key. */
    boolean press(Key key) {
        if (!open.get()) {
            return false;
        }
        if (MastermindKeys.PLACE.has(key)) {
            step(new Notes.Spot(line.get(), Code.colourOf(key.name().charAt(0)).orElseThrow()));
        } else if (MastermindKeys.ROW_UP.has(key) || MastermindKeys.ROW_DOWN.has(key)) {
            line.set(Math.floorMod(
                    line.get() + (MastermindKeys.ROW_UP.has(key) ? -1 : 1),
                    session.position().rules().pegs() + 1));
        } else if (key.equals(Key.ESC)) {
            open.set(false);
        } else {
            return false;
        }
        return true;
    }
}
