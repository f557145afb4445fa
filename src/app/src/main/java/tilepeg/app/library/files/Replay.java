package tilepeg.app.library.files;

import java.util.List;
import java.util.function.IntFunction;
import tilepeg.app.json.Fields;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;
import tilepeg.engine.game.Stamp;

/** Plays written moves through the engine. Nothing from the library or from a file becomes a game any other way. */
public final class Replay {
    private Replay() {}

    /** Each move's stamp is asked for once, in order, by its index. */
    public static <P extends Position<P, M>, M> History<P, M> of(
            GameDefinition<P, M> definition, Fields setup, List<String> moves, IntFunction<Stamp> stamps, int cursor) {
        GameCodec<P, M> codec = definition.codec();
        History<P, M> history = History.from(codec.start(setup));
        for (String move : moves) {
            try {
                history = history.play(codec.read(history.position(), move), stamps.apply(history.cursor()));
            } catch (BadInputException cause) {
                throw new BadInputException(
                        "game.illegal-move", history.cursor() + 1, BadInputException.excerpt(move), cause.reason());
            }
        }
        if (cursor < 0 || cursor > moves.size()) {
            throw new BadInputException("game.cursor", cursor, moves.size());
        }
        if (cursor < moves.size() && !definition.allowsUndo()) {
            throw new BadInputException("game.no-undo");
        }
        return history.at(cursor);
    }
}
