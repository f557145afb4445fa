package tilepeg.app.games.twenty48;

import tilepeg.app.session.Command;
import tilepeg.app.session.Keymap;
import tilepeg.app.session.Session;
import tilepeg.app.session.SessionActions;
import tilepeg.app.session.input.Action;
import tilepeg.app.session.input.KeyNote;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** The keys of 2048. */
public final class Twenty48Keys {
    private static final Action UP = Action.of("up", "Up", "W");
    private static final Action LEFT = Action.of("left", "Left", "A");
    private static final Action DOWN = Action.of("down", "Down", "S");
    private static final Action RIGHT = Action.of("right", "Right", "D");

    public static final KeyNote MOVES = KeyNote.of("2048.keys.slide", UP, LEFT, DOWN, RIGHT);

    private Twenty48Keys() {}

    public static Keymap<Twenty48, Direction> of(Session<Twenty48, Direction> session) {
        return new Keymap<>(session)
                .with(UP, new Command.Play<>(Direction.UP))
                .with(LEFT, new Command.Play<>(Direction.LEFT))
                .with(DOWN, new Command.Play<>(Direction.DOWN))
                .with(RIGHT, new Command.Play<>(Direction.RIGHT))
                .with(SessionActions.UNDO, new Command.Undo<>())
                .with(SessionActions.REDO, new Command.Redo<>());
    }
}
