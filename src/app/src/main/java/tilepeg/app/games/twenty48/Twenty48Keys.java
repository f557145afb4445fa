package tilepeg.app.games.twenty48;

import java.util.Map;
import java.util.Optional;
import tilepeg.app.session.Command;
import tilepeg.app.session.Keymap;
import tilepeg.app.session.Session;
import tilepeg.app.session.SessionActions;
import tilepeg.app.session.input.Action;
import tilepeg.app.session.input.Key;
import tilepeg.app.session.input.KeyNote;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** The keys of 2048. */
public final class Twenty48Keys {
    private static final Action UP = Action.of("up", "Up", "W");
    private static final Action LEFT = Action.of("left", "Left", "A");
    private static final Action DOWN = Action.of("down", "Down", "S");
    private static final Action RIGHT = Action.of("right", "Right", "D");

    private static final Map<Action, Direction> WAYS =
            Map.of(UP, Direction.UP, LEFT, Direction.LEFT, DOWN, Direction.DOWN, RIGHT, Direction.RIGHT);

    public static final KeyNote MOVES = KeyNote.of("2048.keys.slide", UP, LEFT, DOWN, RIGHT);

    private Twenty48Keys() {}

    public static Optional<Direction> moveOf(Key key) {
        return WAYS.entrySet().stream()
                .filter(way -> way.getKey().has(key))
                .map(Map.Entry::getValue)
                .findAny();
    }

    public static Keymap<Twenty48, Direction> of(Session<Twenty48, Direction> session) {
        Keymap<Twenty48, Direction> keymap = new Keymap<>(session);
        WAYS.forEach((action, way) -> keymap.with(action, new Command.Play<>(way)));
        return keymap.with(SessionActions.UNDO, new Command.Undo<>()).with(SessionActions.REDO, new Command.Redo<>());
    }
}
