package tilepeg.app.storage;

import java.util.List;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/** Plays written moves through the engine. Nothing from the library or from a file becomes a game any other way. */
final class Replay {
    private Replay() {}

    static <P extends Position<P, M>, M> History<P, M> of(
            GameKind<P, M> kind, Fields setup, List<String> moves, int cursor) {
        History<P, M> history = History.from(kind.start(setup));
        for (String move : moves) {
            try {
                history = history.play(kind.read(history.position(), move));
            } catch (BadInputException cause) {
                throw new BadInputException("move " + (history.cursor() + 1) + " (" + BadInputException.excerpt(move)
                        + ") is illegal: " + cause.getMessage());
            }
        }
        if (cursor < 0 || cursor > moves.size()) {
            throw new BadInputException("its cursor is at move " + cursor + " of " + moves.size());
        }
        if (cursor < moves.size() && !kind.allowsUndo()) {
            throw new BadInputException("its cursor is before its last move, but a move in this game cannot be undone");
        }
        return history.at(cursor);
    }
}
