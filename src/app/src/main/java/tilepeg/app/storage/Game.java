package tilepeg.app.storage;

import java.util.Optional;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/**
 * Everything that is kept of a game. Immutable.
 *
 * @param assisted whether an undo, a hint or autoplay was ever used in it
 * @param givenUp whether the player left it for a new game before its end
 */
public record Game<P extends Position<P, M>, M>(
        GameKind<P, M> kind, History<P, M> history, Origin origin, boolean assisted, boolean givenUp) {

    public static <P extends Position<P, M>, M> Game<P, M> begin(GameKind<P, M> kind, P start, Origin origin) {
        return new Game<>(kind, History.from(start), origin, false, false);
    }

    public P position() {
        return history.position();
    }

    public Status status() {
        P position = position();
        if (!givenUp && !position.isOver()) {
            return Status.PLAYING;
        }
        return position.isWon() ? Status.WON : position.isOver() ? Status.LOST : kind.givenUp();
    }

    /** The game with its history changed by play, which takes it up again if it was given up. */
    public Game<P, M> with(History<P, M> changed) {
        return new Game<>(kind, changed, origin, assisted, false);
    }

    public Game<P, M> asAssisted() {
        return new Game<>(kind, history, origin, true, givenUp);
    }

    public Game<P, M> asGivenUp() {
        return new Game<>(kind, history, origin, assisted, true);
    }

    /** This game with its types known, if it is of the given kind. */
    @SuppressWarnings("unchecked")
    public <Q extends Position<Q, N>, N> Optional<Game<Q, N>> as(GameKind<Q, N> wanted) {
        return kind.equals(wanted) ? Optional.of((Game<Q, N>) this) : Optional.empty();
    }
}
