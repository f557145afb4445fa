package tilepeg.app.session.definition;

import java.util.List;
import java.util.Map;
import tilepeg.app.json.Fields;
import tilepeg.engine.game.Position;

/**
 * How a game is written down, in the library and in files. What it writes is released, and must stay readable.
 */
public interface GameCodec<P extends Position<P, M>, M> {
    /** Everything that the first position follows from, as a JSON object. */
    Map<String, Object> setup(P start);

    /**
     * The first position of a stored setup.
     *
     * @throws BadInputException if there is no such setup
     */
    P start(Fields setup);

    /**
     * A start as a few numbers, for a challenge code.
     *
     * @throws BadInputException if it would take too many
     */
    List<Long> numbers(P start);

    /** @throws BadInputException if no start has these numbers */
    P start(List<Long> numbers);

    /** The first version of the game file that can hold a game with this start. */
    default int fileVersion(P start) {
        return 1;
    }

    /** A move as one word, with nothing in it that JSON would escape. */
    String write(M move);

    /** A move as JSON answers spell it. */
    default String token(M move) {
        return write(move);
    }

    /**
     * A stored move, which is to be made from the given position.
     *
     * @throws BadInputException if the text is no move
     */
    M read(P position, String move);

    /** The notes in a text, in letters, digits, spaces and signs that JSON does not escape. What is no note is dropped. */
    default String notes(String text) {
        return "";
    }
}
