package tilepeg.engine.mastermind;

import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a language other than English calls the parts of a clue, in lower case and with each usual spelling. English is
 * understood beside it.
 *
 * @param colours in the order of their digits
 * @param black the initial of the first spelling stands for a black peg too, and likewise for white
 */
public record ClueWords(List<List<String>> colours, List<String> black, List<String> white, List<String> guess) {
    public static final ClueWords NONE = new ClueWords(List.of(), List.of(), List.of(), List.of());

    private static final String AFTER_A_COUNT = "(?<=\\d)\\h?%s(?!\\h*\\p{L})";

    /** Puts all but the colours and the initials into English. */
    String translate(String text) {
        return replace(replace(replace(text, black, "black"), white, "white"), guess, "guess");
    }

    /**
     * Writes feedback in initials as counts. Black becomes the A of 1A3B, so that where white's initial is B, a lone B is
     * as doubtful as it is in English.
     */
    String countInitials(String line) {
        if (black.isEmpty() || white.isEmpty()) {
            return line;
        }
        String blackInitial = black.get(0).substring(0, 1);
        String whiteInitial = white.get(0).substring(0, 1);
        String whiteUnit = whiteInitial.equals("b") ? "b" : "w";
        String counted = line.replaceAll(AFTER_A_COUNT.formatted(blackInitial), "a")
                .replaceAll(AFTER_A_COUNT.formatted(whiteInitial), whiteUnit);
        return Pattern.compile("(?<=[=:>\\u2192])\\h*([" + blackInitial + whiteInitial + "]{1,6})(?!\\p{L})[._-]*")
                .matcher(counted)
                .replaceAll(pegs -> {
                    int whites = pegs.group(1).replace(blackInitial, "").length();
                    int blacks = pegs.group(1).length() - whites;
                    return (blacks > 0 ? blacks + "a" : "") + whites + whiteUnit;
                });
    }

    List<String> namesOf(int colour) {
        return colour <= colours.size() ? colours.get(colour - 1) : List.of();
    }

    /** Splits a guess that has no spaces, as in Chinese, into whole names and single letters. */
    Stream<String> split(String word) {
        String parts = Stream.concat(
                        colours.stream()
                                .flatMap(List::stream)
                                .sorted(Comparator.comparingInt(String::length).reversed())
                                .map(Pattern::quote),
                        Stream.of("."))
                .collect(Collectors.joining("|"));
        return Pattern.compile(parts).matcher(word).results().map(MatchResult::group);
    }

    private static String replace(String text, List<String> spellings, String english) {
        String replaced = text;
        for (String spelling : spellings) {
            replaced = replaced.replaceAll("(?<!\\p{L})" + Pattern.quote(spelling) + "(?!\\p{L})", english);
        }
        return replaced;
    }
}
