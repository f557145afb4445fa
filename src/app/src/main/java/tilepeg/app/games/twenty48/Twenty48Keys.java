package tilepeg.app.games.twenty48;

import java.util.Optional;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.KeyNote;
import tilepeg.app.input.MoveKeys;
import tilepeg.app.input.SessionActions;
import tilepeg.app.session.Command;
import tilepeg.app.session.Keymap;
import tilepeg.app.session.Session;
import tilepeg.app.text.Tokens;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** The keys of 2048. */
public record Twenty48Keys(MoveKeys chosen) {
    public KeyNote moves() {
        return new KeyNote(Phrase.of("2048.keys.slide"), chosen.moves());
    }

    public Optional<Direction> moveOf(Key key) {
        return chosen.moves().stream().filter(move -> move.has(key)).findAny().map(Twenty48Keys::way);
    }

    public Keymap<Twenty48, Direction> keymap(Session<Twenty48, Direction> session) {
        Keymap<Twenty48, Direction> keymap = new Keymap<>(session);
        chosen.moves().forEach(move -> keymap.with(move, new Command.Play<>(way(move))));
        return keymap.with(SessionActions.UNDO, new Command.Undo<>()).with(SessionActions.REDO, new Command.Redo<>());
    }

    private static Direction way(Action move) {
        return Tokens.read(Direction.class, move.id()).orElseThrow();
    }
}
