package tilepeg.app.storage;

import com.google.gson.JsonObject;
import tilepeg.engine.game.Position;

/**
 * How one kind of game is written down. It is all that storage knows about a game.
 *
 * @param <P> a position
 * @param <M> a move
 */
public interface GameKind<P extends Position<P, M>, M> {
    /** As commands, the library and game files spell it. */
    String name();

    /** Everything that the first position follows from. */
    JsonObject setup(P start);

    /**
     * The first position of a stored setup.
     *
     * @throws BadInputException if there is no such setup
     */
    P start(Fields setup);

    String write(M move);

    /**
     * A stored move, which is to be made from the given position.
     *
     * @throws BadInputException if the text is no move
     */
    M read(P position, String move);

    /** The setups whose results can be compared share this label, which players see. */
    String variant(P position);

    boolean allowsUndo();

    /** What a game counts as if it is given up before it is won. */
    Status givenUp();

    default long score(P position) {
        return 0;
    }

    default long largestTile(P position) {
        return 0;
    }
}
