package tilepeg.app.session;

import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/**
 * Everything that there is to keep of a game. Immutable.
 *
 * @param assisted whether the player ever had help in it, such as an undo or a hint
 * @param givenUp whether the player left it for a new game before its end
 * @param notes what the player has jotted down, in a form that only the game knows
 */
public record Game<P extends Position<P, M>, M>(
        History<P, M> history, Mode mode, boolean assisted, boolean givenUp, String notes) {
    public Game(History<P, M> history, Mode mode, boolean assisted, boolean givenUp) {
        this(history, mode, assisted, givenUp, "");
    }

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
        return new Game<>(changed, mode, assisted, false, notes);
    }

    /** The game once the player has had help. */
    public Game<P, M> helped() {
        return new Game<>(history, mode, assisted || mode.marksHelp(), givenUp, notes);
    }

    Game<P, M> asGivenUp() {
        return new Game<>(history, mode, assisted, true, notes);
    }

    Game<P, M> withNotes(String changed) {
        return new Game<>(history, mode, assisted, givenUp, changed);
    }
}
