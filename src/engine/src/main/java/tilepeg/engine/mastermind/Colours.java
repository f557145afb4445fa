package tilepeg.engine.mastermind;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import tilepeg.engine.game.Phrase;

/** The names of the pegs' colours. */
public final class Colours {
    private static final List<String> NAMES =
            List.of("red", "yellow", "blue", "green", "purple", "orange", "teal", "pink", "brown", "cyan");

    private Colours() {}

    public static Phrase name(int colour) {
        return Phrase.of("colour." + NAMES.get(colour - 1));
    }

    /** The colour that a phrase is the name of, if it is one. */
    public static OptionalInt namedBy(Phrase phrase) {
        return IntStream.rangeClosed(1, NAMES.size())
                .filter(colour -> name(colour).equals(phrase))
                .findAny();
    }

    /** Each of a setup's colours with its digit. */
    public static List<Phrase> legend(Rules rules) {
        return IntStream.rangeClosed(1, rules.colours())
                .mapToObj(colour -> Phrase.of("colour.legend", Code.digitOf(colour), name(colour)))
                .toList();
    }

    /** Those of a setup whose English names begin so. */
    static List<Integer> startingWith(String start, Rules rules) {
        return IntStream.rangeClosed(1, rules.colours())
                .filter(colour -> NAMES.get(colour - 1).startsWith(start))
                .boxed()
                .toList();
    }
}
