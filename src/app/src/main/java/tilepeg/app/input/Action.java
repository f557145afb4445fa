package tilepeg.app.input;

import java.util.List;
import java.util.stream.Stream;
import tilepeg.engine.game.Phrase;

/**
 * Something that the player can ask for. This is the one place that states its keys.
 *
 * @param id as console lines spell it; never translated
 * @param keys the one to show comes first
 */
public record Action(String id, List<Key> keys) {
    public static Action of(String id, String... keys) {
        return new Action(id, Stream.of(keys).map(Key::new).toList());
    }

    /** Another action on the same keys, for when this one does not apply. */
    public Action sharingKeys(String otherId) {
        return new Action(otherId, keys);
    }

    public Phrase label() {
        return Phrase.of("action." + id);
    }

    public Key key() {
        return keys.get(0);
    }

    /** The first key, for a gap in a message. */
    public Phrase keyName() {
        return key().label();
    }

    /** The key to show in a terminal, which keeps some of the usual ones for itself. */
    public Phrase terminalKeyName() {
        return keys.get(keys.size() - 1).label();
    }

    public boolean has(Key key) {
        return keys.contains(key);
    }
}
