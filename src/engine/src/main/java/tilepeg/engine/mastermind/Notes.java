package tilepeg.engine.mastermind;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a player has jotted down about the secret. Immutable. As text, {@code 0x3 2x4 1=5} says that colour 3 is nowhere,
 * that 4 is not in hole 2, and that 5 is in hole 1.
 */
public record Notes(Map<Spot, Mark> marks) {
    public static final Notes NONE = new Notes(Map.of());

    /** Stands for a hole where a note is about the whole code. Holes count from 1 here. */
    public static final int ANY_HOLE = 0;

    private static final Pattern NOTE =
            Pattern.compile("([0-" + Rules.MOST_PEGS + "]x|[1-" + Rules.MOST_PEGS + "]=)(\\d)");

    /** A colour in a hole. */
    public record Spot(int hole, int colour) {}

    /** What the player makes of a spot. */
    public enum Mark {
        OPEN,
        IMPOSSIBLE,
        SURE
    }

    public Notes {
        marks = Map.copyOf(marks);
    }

    /** What is no note is passed over. */
    public static Notes parse(String text) {
        Map<Spot, Mark> marks = new HashMap<>();
        for (StringTokenizer words = new StringTokenizer(text); words.hasMoreTokens(); ) {
            String word = words.nextToken();
            if (NOTE.matcher(word).matches()) {
                marks.put(
                        new Spot(
                                word.charAt(0) - '0',
                                Code.colourOf(word.charAt(2)).orElseThrow()),
                        word.charAt(1) == '=' ? Mark.SURE : Mark.IMPOSSIBLE);
            }
        }
        return new Notes(marks);
    }

    /** A colour that is crossed out is impossible in every hole. */
    public Mark at(Spot spot) {
        return marks.containsKey(new Spot(ANY_HOLE, spot.colour))
                ? Mark.IMPOSSIBLE
                : marks.getOrDefault(spot, Mark.OPEN);
    }

    /** The colour that is marked as sure in a hole. */
    public OptionalInt sure(int hole) {
        return marks.keySet().stream()
                .filter(spot -> spot.hole == hole && at(spot) == Mark.SURE)
                .mapToInt(Spot::colour)
                .findAny();
    }

    /** Takes a spot on to its next mark: impossible, then in a hole sure, then open again. */
    public Notes stepped(Spot spot) {
        Map<Spot, Mark> next = new HashMap<>(marks);
        Mark was = at(spot);
        next.remove(spot);
        next.remove(new Spot(ANY_HOLE, spot.colour));
        if (was == Mark.OPEN) {
            next.put(spot, Mark.IMPOSSIBLE);
        } else if (was == Mark.IMPOSSIBLE && spot.hole != ANY_HOLE) {
            next.entrySet().removeIf(other -> other.getKey().hole == spot.hole && other.getValue() == Mark.SURE);
            next.put(spot, Mark.SURE);
        }
        return new Notes(next);
    }

    @Override
    public String toString() {
        return marks.entrySet().stream()
                .map(note -> note.getKey().hole
                        + (note.getValue() == Mark.SURE ? "=" : "x")
                        + Code.digitOf(note.getKey().colour))
                .sorted()
                .collect(Collectors.joining(" "));
    }
}
