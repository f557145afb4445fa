package tilepeg.app.desktop.games.mastermind.notes;

import java.util.function.Consumer;
import java.util.function.Supplier;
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
import tilepeg.engine.mastermind.Rules;

/** The player's notes, wherever they are kept, and the line of them that the keys work on while they are open. */
public final class NotesModel {
    static final int NO_LINE = -1;

    private final Supplier<Rules> rules;
    private final Supplier<Notes> kept;
    private final Consumer<Notes> keeper;
    private final BooleanProperty open = new SimpleBooleanProperty();

    /** The hole that digits mark. */
    private final ObjectProperty<Integer> line = new SimpleObjectProperty<>(NO_LINE);

    public NotesModel(Supplier<Rules> rules, Supplier<Notes> kept, Consumer<Notes> keeper) {
        this.rules = rules;
        this.kept = kept;
        this.keeper = keeper;
        open.subscribe(now -> line.set(now ? Notes.HOW_MANY : NO_LINE));
    }

    /** Those that a session keeps with its game. They close with each guess. */
    public static NotesModel of(Session<Mastermind, Code> session) {
        NotesModel notes = new NotesModel(
                () -> session.position().rules(),
                () -> Notes.parse(session.game().notes()),
                changed -> {
                    if (!session.position().isOver()) {
                        session.send(new Command.Annotate<>(changed.toString()));
                    }
                });
        session.listen(event -> {
            if (event instanceof Event.Started || event instanceof Event.Moved) {
                notes.open.set(false);
            }
        });
        return notes;
    }

    public BooleanProperty open() {
        return open;
    }

    public Notes get() {
        return kept.get();
    }

    public void set(Notes notes) {
        keeper.accept(notes);
    }

    /** False unless the notes are open and have a use for the key. */
    public boolean press(Key key) {
        if (!open.get()) {
            return false;
        }
        if (MastermindKeys.PLACE.has(key)) {
            step(new Notes.Spot(line.get(), Code.colourOf(key.name().charAt(0)).orElseThrow()));
        } else if (MastermindKeys.ROW_UP.has(key) || MastermindKeys.ROW_DOWN.has(key)) {
            line.set(Math.floorMod(
                    line.get() + (MastermindKeys.ROW_UP.has(key) ? -1 : 1),
                    rules.get().pegs() + 1));
        } else if (key.equals(Key.ESC)) {
            open.set(false);
        } else {
            return false;
        }
        return true;
    }

    ObservableValue<Integer> line() {
        return line;
    }

    void step(Notes.Spot spot) {
        if (spot.colour() <= rules.get().colours()) {
            set(get().stepped(spot, rules.get()));
        }
    }

    void erase(Notes.Spot spot) {
        set(
                spot.hole() == Notes.HOW_MANY
                        ? get().with(spot.colour(), Notes.Amount.ANY)
                        : get().with(spot, Notes.Mark.OPEN));
    }
}
