package tilepeg.app.desktop.games;

import tilepeg.app.session.Event;
import tilepeg.app.session.Session;
import tilepeg.engine.game.Position;

/**
 * Shows a session's positions, and how each came from the one before.
 */
public interface BoardFollower<P extends Position<P, M>, M> {
    /** The game is now at a position that no single move led to. */
    void show(P position);

    default void played(P before, M move) {
        show(before.after(move));
    }

    /** A move was taken back, and the game is again at the position before it. */
    default void undone(P before, M move) {
        show(before);
    }

    /** The rules refused a move, and nothing changed. */
    default void refused(M move) {}

    /** Shows the session's position, and from then on each change. */
    default void follow(Session<P, M> session) {
        show(session.position());
        session.listen(event -> {
            if (event instanceof Event.Moved<P, M> moved) {
                played(moved.before(), moved.move());
            } else if (event instanceof Event.Redone<P, M> redone) {
                played(redone.before(), redone.move());
            } else if (event instanceof Event.Undone<P, M> back) {
                undone(back.game().position(), back.move());
            } else if (event instanceof Event.Refused<P, M> refusal) {
                refusal.move().ifPresent(this::refused);
            } else if (event instanceof Event.Started || event instanceof Event.Jumped) {
                show(event.game().position());
            }
        });
    }
}
