package tilepeg.engine.mastermind;

import java.util.List;
import java.util.function.Predicate;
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

    /** Each of a setup's colours with its digit. */
    public static List<Phrase> legend(Rules rules) {
        return IntStream.rangeClosed(1, rules.colours())
                .mapToObj(colour -> Phrase.of("colour.legend", Code.digitOf(colour), name(colour)))
                .toList();
    }

    /** Those of a setup that have this name or, if none has, whose names begin so. */
    static List<Integer> meantBy(String written, Rules rules, ClueWords own) {
        List<Integer> named = having(written::equals, rules, own);
        return named.isEmpty() ? having(name -> name.startsWith(written), rules, own) : named;
    }

    private static List<Integer> having(Predicate<String> name, Rules rules, ClueWords own) {
        return IntStream.rangeClosed(1, rules.colours())
                .filter(colour -> name.test(NAMES.get(colour - 1))
                        || own.namesOf(colour).stream().anyMatch(name))
                .boxed()
                .toList();
    }
}
