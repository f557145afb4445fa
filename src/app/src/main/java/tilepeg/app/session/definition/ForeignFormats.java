package tilepeg.app.session.definition;

import java.util.Optional;
import tilepeg.app.json.Fields;
import tilepeg.app.json.JsonValues;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Position;

/**
 * Reads the files in which other programs keep a game. Each method gives nothing for a file that it does not know, and
 * throws {@link BadInputException} for one that it knows to be broken.
 */
public interface ForeignFormats<P extends Position<P, M>, M> {
    default Optional<History<P, M>> fromJson(Fields first, JsonValues rest) {
        return Optional.empty();
    }

    default Optional<History<P, M>> fromText(String text) {
        return Optional.empty();
    }
}
