package tilepeg.app.games.mastermind.words;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import tilepeg.engine.game.Phrase;

/** The names of the pegs' colours. */
public final class Colours {
    private static final List<String> NAMES =
            List.of("red", "yellow", "blue", "green", "purple", "orange", "teal", "pink", "brown", "cyan");
    private static final String PREFIX = "colour.";

    private Colours() {}

    public static Phrase name(int colour) {
        return Phrase.of(PREFIX + NAMES.get(colour - 1));
    }

    /** The colour that a phrase is the name of, if it is one. */
    public static OptionalInt namedBy(Phrase phrase) {
        return IntStream.rangeClosed(1, NAMES.size())
                .filter(colour -> name(colour).equals(phrase))
                .findAny();
    }
}
