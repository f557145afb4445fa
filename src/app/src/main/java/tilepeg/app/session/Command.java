package tilepeg.app.session;

import java.util.Optional;
import java.util.function.LongFunction;
import tilepeg.app.input.Action;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;
import tilepeg.engine.game.Stamp;

/**
 * Something that a session is told to do.
 */
public sealed interface Command<P extends Position<P, M>, M> {
    /** Puts a game on the board, in place of any that is there. A stored one comes from the library. */
    record Begin<P extends Position<P, M>, M>(Game<P, M> game, boolean stored) implements Command<P, M> {
        public Begin(Game<P, M> game) {
            this(game, false);
        }
    }

    /** Makes a move, if the rules allow it. */
    record Play<P extends Position<P, M>, M>(M move, Stamp.Author author) implements Command<P, M> {
        public Play(M move) {
            this(move, Stamp.Author.PLAYER);
        }
    }

    /** Takes a move back. */
    record Undo<P extends Position<P, M>, M>() implements Command<P, M> {}

    /** Makes the move again that was last taken back. */
    record Redo<P extends Position<P, M>, M>() implements Command<P, M> {}

    /** Goes to the position after so many moves, or as near as there are moves. */
    record Seek<P extends Position<P, M>, M>(int moves) implements Command<P, M> {}

    /** Says that the player is being helped. All help in play but an undo sends this first. */
    record TakeHelp<P extends Position<P, M>, M>() implements Command<P, M> {}

    /** Replaces the notes that the player keeps with the game. They are no help. */
    record Annotate<P extends Position<P, M>, M>(String notes) implements Command<P, M> {}

    /** Asks for a new game, with the same setup unless another start is given for its seed. */
    record Restart<P extends Position<P, M>, M>(Optional<LongFunction<P>> start) implements Command<P, M> {
        public Restart() {
            this(Optional.empty());
        }
    }

    /** Asks whether to quit. */
    record Quit<P extends Position<P, M>, M>() implements Command<P, M> {}

    /** Quits with no question. */
    record Interrupt<P extends Position<P, M>, M>() implements Command<P, M> {}

    /** Answers the open question. */
    record Answer<P extends Position<P, M>, M>(boolean yes) implements Command<P, M> {}

    /** Reports a key that has no use. */
    record Ignore<P extends Position<P, M>, M>() implements Command<P, M> {}

    /** Reports a key that did something outside the game, such as opening the menu. */
    record ReportAction<P extends Position<P, M>, M>(Action action) implements Command<P, M> {}

    /** Reports input that could not be read as a move. */
    record Refuse<P extends Position<P, M>, M>(Phrase reason) implements Command<P, M> {}
}
