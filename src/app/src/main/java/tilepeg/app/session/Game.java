package tilepeg.app.session;

import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/**
 * Everything that there is to keep of a game. Immutable.
 *
 * @param assisted whether the player ever had help in it, such as an undo or a hint
 * @param givenUp whether the player left it for a new game before its end
 */
public record Game<P extends Position<P, M>, M>(History<P, M> history, Mode mode, boolean assisted, boolean givenUp) {
    public static <P extends Position<P, M>, M> Game<P, M> begin(P start, Mode mode) {
        return of(History.from(start), mode);
    }

    /** A game of its own that goes on from the moves that stand in another. */
    public static <P extends Position<P, M>, M> Game<P, M> of(History<P, M> history, Mode mode) {
        return new Game<>(history.cut(), mode, false, false);
    }

    public P position() {
        return history.position();
    }

    /** Whether no move was ever made, not even one that was undone. */
    public boolean isEmpty() {
        return history.length() == 0;
    }

    /** The game with its history changed by play, which takes it up again if it was given up. */
    public Game<P, M> with(History<P, M> changed) {
        return new Game<>(changed, mode, assisted, false);
    }

    /** The game once the player has had help. */
    public Game<P, M> helped() {
        return new Game<>(history, mode, assisted || mode.marksHelp(), givenUp);
    }

    Game<P, M> asGivenUp() {
        return new Game<>(history, mode, assisted, true);
    }
}
