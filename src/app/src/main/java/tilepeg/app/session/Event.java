package tilepeg.app.session;

import java.util.Optional;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;
import tilepeg.engine.game.Stamp;

/**
 * Something that has happened in a session. Immutable, so a listener may handle it later on another thread.
 */
public sealed interface Event<P extends Position<P, M>, M> {
    /** The game as it stood just after. */
    Game<P, M> game();

    /** A game is on the board, in place of any other. */
    record Started<P extends Position<P, M>, M>(Game<P, M> game, Cause cause) implements Event<P, M> {
        /** Where the game comes from. */
        public enum Cause {
            NEW,
            RESTART,
            LIBRARY
        }

        public boolean isResumed() {
            return cause == Cause.LIBRARY || game.history().cursor() > 0;
        }
    }

    /** A move was made, which dropped any that had been undone. */
    record Moved<P extends Position<P, M>, M>(Game<P, M> game, Key key, P before, M move, Stamp stamp)
            implements Event<P, M> {}

    /** A legal move was held back, and nothing changed. */
    record Held<P extends Position<P, M>, M>(Game<P, M> game, Key key, M move) implements Event<P, M> {}

    /** The game went back by one move. */
    record Undone<P extends Position<P, M>, M>(Game<P, M> game, Key key, M move) implements Event<P, M> {}

    /** The game went forward by one of the moves that it had. */
    record Redone<P extends Position<P, M>, M>(Game<P, M> game, Key key, P before, M move) implements Event<P, M> {}

    /** The game went back or forward by several moves. */
    record Jumped<P extends Position<P, M>, M>(Game<P, M> game) implements Event<P, M> {}

    /** A move, or input that was none, was refused, and nothing changed. */
    record Refused<P extends Position<P, M>, M>(Game<P, M> game, Key key, Optional<M> move, Phrase reason)
            implements Event<P, M> {}

    /** The game became an assisted one, by help other than an undo. */
    record Helped<P extends Position<P, M>, M>(Game<P, M> game) implements Event<P, M> {}

    /** The player's notes have changed. */
    record Annotated<P extends Position<P, M>, M>(Game<P, M> game) implements Event<P, M> {}

    /** A question is open. */
    record Asked<P extends Position<P, M>, M>(Game<P, M> game, Key key, Question question) implements Event<P, M> {}

    /** The question is closed. */
    record Answered<P extends Position<P, M>, M>(Game<P, M> game, Key key, boolean yes) implements Event<P, M> {}

    /** The player has quit, or has confirmed a restart. */
    record Left<P extends Position<P, M>, M>(Game<P, M> game, Question question) implements Event<P, M> {}

    /** A key did nothing. */
    record Ignored<P extends Position<P, M>, M>(Game<P, M> game, Key key, boolean underQuestion)
            implements Event<P, M> {}

    /** A key ran an action that left the game as it was. */
    record ActionReported<P extends Position<P, M>, M>(Game<P, M> game, Key key, Action action)
            implements Event<P, M> {}
}
