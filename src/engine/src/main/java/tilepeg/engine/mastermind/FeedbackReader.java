package tilepeg.engine.mastermind;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tilepeg.engine.game.BadInputException;

/** Reads feedback in the ways that people write it. All text is in lower case. */
final class FeedbackReader {
    private static final String UNIT = "(?:blacks?|whites?|bulls?|cows?|[abcw])(?!\\p{L})";
    private static final String COUNTED = "\\d\\h?" + UNIT;
    private static final String NUMBERS = "\\d{1,2}(?:\\h*[,/;|-]\\h*|\\h+)\\d{1,2}";
    private static final String PEGS = "[bw\\u25CF\\u25CB\\u26AB\\u26AA\\u2B1B\\u2B1C._-]{1,6}";

    /** One feedback, which is the pattern's only group. */
    static final String FORM = "[(\\[]?\\h*(" + COUNTED + "(?:[\\h,]*" + COUNTED + ")?|" + NUMBERS + "|none|nothing|0|"
            + PEGS + ")\\h*[)\\]]?(?<![\\p{L}\\d](?=[\\p{L}\\d]))";

    private static final Pattern COUNT = Pattern.compile("(\\d)\\h?(" + UNIT + ")");

    /** Whether other clues show a counted B to be white, as in 1A3B, or black, as in 1B3W. */
    private final Set<Boolean> bIsWhite = new HashSet<>();

    private final boolean whiteFirst;

    /** A heading may say that of two plain numbers, the first is the white pegs. */
    FeedbackReader(List<String> all, boolean whiteFirst) {
        this.whiteFirst = whiteFirst;
        all.stream()
                .flatMap(feedback -> COUNT.matcher(feedback).results().map(count -> count.group(2)))
                .filter(unit -> !unit.equals("b"))
                .forEach(unit -> bIsWhite.add(unit.equals("a")));
    }

    Feedback read(String text) {
        if (text.matches(NUMBERS)) {
            String[] numbers = text.split("\\D+", -1);
            return new Feedback(
                    Integer.parseInt(numbers[whiteFirst ? 1 : 0]), Integer.parseInt(numbers[whiteFirst ? 0 : 1]));
        }
        List<MatchResult> counts = COUNT.matcher(text).results().toList();
        if (counts.isEmpty()) {
            return new Feedback(
                    text.replaceAll("[^b\\u25CF\\u26AB\\u2B1B]", "").length(),
                    text.replaceAll("[^w\\u25CB\\u26AA\\u2B1C]", "").length());
        }
        Map<Boolean, Integer> byWhiteness = new HashMap<>();
        for (MatchResult count : counts) {
            int pegs = Integer.parseInt(count.group(1));
            if (byWhiteness.put(isWhite(count.group(2), pegs, text, counts.size() > 1), pegs) != null) {
                throw new BadInputException("clues.form", BadInputException.excerpt(text));
            }
        }
        return new Feedback(byWhiteness.getOrDefault(false, 0), byWhiteness.getOrDefault(true, 0));
    }

    private boolean isWhite(String unit, int pegs, String text, boolean paired) {
        if (!unit.equals("b")) {
            return unit.startsWith("w") || unit.startsWith("c");
        }
        if (paired) {
            return text.matches(".*\\d\\h?a(?!\\p{L}).*");
        }
        if (bIsWhite.size() != 1 && pegs > 0) {
            throw new BadInputException("clues.black-or-white", pegs);
        }
        return bIsWhite.contains(true);
    }
}
