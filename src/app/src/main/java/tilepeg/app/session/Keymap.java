package tilepeg.app.session;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.SessionActions;
import tilepeg.engine.game.Position;

/**
 * Turns keys into a session's commands, in the same way for every front end. It starts with restart.
 */
public final class Keymap<P extends Position<P, M>, M> {
    private final Session<P, M> session;
    private final Map<Key, Command<P, M>> commands = new HashMap<>();
    private Predicate<Key> editor = key -> false;

    public Keymap(Session<P, M> session) {
        this.session = session;
        with(SessionActions.RESTART, new Command.Restart<>());
    }

    /** What a key means under a question: yes, no, or nothing. */
    public static Optional<Boolean> answerOf(Key key) {
        boolean yes = SessionActions.YES.has(key);
        return yes || SessionActions.NO.has(key) ? Optional.of(yes) : Optional.empty();
    }

    /** Has each key of an action send a command. */
    public Keymap<P, M> with(Action action, Command<P, M> command) {
        action.keys().forEach(key -> commands.put(key, command));
        return this;
    }

    /** Offers all other keys to something that puts a move together from several, and that says which it used. */
    public Keymap<P, M> withEditor(Predicate<Key> moveEditor) {
        editor = moveEditor;
        return this;
    }

    /** Acts on a key. False if the game has no use for it, in which case the session has heard nothing yet. */
    public boolean press(Key key) {
        Command<P, M> command = commands.get(key);
        if (command == null) {
            return editor.test(key);
        }
        session.send(command, key);
        return true;
    }

    /** Takes a key in a front end that has no use of its own for any. */
    public void type(Key key, Action quit) {
        boolean asked = session.question().isPresent();
        if (asked && answerOf(key).isPresent()) {
            session.send(new Command.Answer<>(answerOf(key).get()), key);
        } else if (!asked && quit.has(key)) {
            session.send(new Command.Quit<>(), key);
        } else if (asked || !press(key)) {
            session.send(new Command.Ignore<>(), key);
        }
    }
}
