package tilepeg.app.session;

import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/**
 * Everything that there is to keep of a game. Immutable.
 *
 * @param givenUp whether the player left it for a new game before its end
 * @param notes what the player has jotted down, in a form that only the game knows
 */
public record Game<P extends Position<P, M>, M>(
        History<P, M> history, Purpose purpose, Help help, boolean givenUp, String notes) {
    public static <P extends Position<P, M>, M> Game<P, M> begin(P start, Purpose purpose) {
        return of(History.from(start), purpose);
    }

    /** A game of its own that goes on from the moves that stand in another. */
    public static <P extends Position<P, M>, M> Game<P, M> of(History<P, M> history, Purpose purpose) {
        return new Game<>(history.cut(), purpose, Help.NONE, false, "");
    }

    public P position() {
        return history.position();
    }

    public boolean assisted() {
        return help == Help.TAKEN;
    }

    /** Whether no move was ever made, not even one that was undone. */
    public boolean isEmpty() {
        return history.length() == 0;
    }

    /** The game with its history changed by play, which takes it up again if it was given up. */
    public Game<P, M> with(History<P, M> changed) {
        return new Game<>(changed, purpose, Help.of(help != Help.NONE), false, notes);
    }

    /** The game after a hint, an undo or any other help. That is free where nothing is kept, or nothing is left to play. */
    public Game<P, M> helped() {
        if (!purpose.isSaved() || position().isOver()) {
            return this;
        }
        return withHelp(givenUp ? Help.IF_PLAYED_ON : Help.TAKEN);
    }

    /** The game after a review or an analysis of it, which is help wherever the game counts. */
    public Game<P, M> examined() {
        return purpose.counts() ? helped() : this;
    }

    private Game<P, M> withHelp(Help more) {
        return new Game<>(history, purpose, help.and(more), givenUp, notes);
    }

    public Game<P, M> withNotes(String changed) {
        return new Game<>(history, purpose, help, givenUp, changed);
    }

    Game<P, M> asGivenUp() {
        return new Game<>(history, purpose, help, true, notes);
    }
}
