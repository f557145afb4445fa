package tilepeg.app.games.twenty48.training;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The moves of a game that autoplay made, which its notes keep as spans: {@code auto=12-250 auto=300-}. */
public final class CoachMoves {
    private static final Pattern SPAN = Pattern.compile("auto=(\\d{1,9})-(\\d{0,9})");

    private CoachMoves() {}

    /** The spans in a text, and nothing else. */
    public static String notes(String text) {
        return SPAN.matcher(text).results().map(MatchResult::group).collect(Collectors.joining(" "));
    }

    /** The notes once autoplay has begun or ended, after so many moves. A span that a kill left open ends here too. */
    public static String switched(String notes, boolean on, int moves) {
        String closed = notes.endsWith("-") ? notes + moves : notes;
        return on ? (closed + " auto=" + (moves + 1) + "-").strip() : closed;
    }

    /** The notes once the player has made this move, in place of whatever an undo took back. */
    public static String before(String notes, int move) {
        return SPAN.matcher(notes)
                .results()
                .filter(span -> Integer.parseInt(span.group(1)) < move)
                .map(span -> "auto=" + span.group(1) + "-"
                        + (span.group(2).isEmpty() ? move - 1 : Math.min(move - 1, Integer.parseInt(span.group(2)))))
                .collect(Collectors.joining(" "));
    }

    public static boolean include(String notes, int move) {
        return SPAN.matcher(notes)
                .results()
                .anyMatch(span -> move >= Integer.parseInt(span.group(1))
                        && (span.group(2).isEmpty() || move <= Integer.parseInt(span.group(2))));
    }
}
