package tilepeg.engine.mastermind;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a player has jotted down about the secret. Immutable. As text, {@code 0x3 2x4 1=5 6:1-2} says that colour 3 is nowhere,
 * that 4 is not in hole 2, that 5 is in hole 1, and that the code has 6 once or twice.
 *
 * @param amounts by colour
 */
public record Notes(Map<Spot, Mark> marks, Map<Integer, Amount> amounts) {
    public static final Notes NONE = new Notes(Map.of(), Map.of());

    /** Stands for a hole where a note is about the whole code. Holes count from 1 here. */
    public static final int HOW_MANY = 0;

    private static final Pattern MARK = Pattern.compile("([0-%1$d]x|[1-%1$d]=)\\d".formatted(Rules.MOST_PEGS));
    private static final Pattern AMOUNT = Pattern.compile("\\d:[0-%1$d]-[0-%1$d]".formatted(Rules.MOST_PEGS));

    /** A colour in a hole. */
    public record Spot(int hole, int colour) {}

    /** What the player makes of a spot. */
    public enum Mark {
        OPEN,
        IMPOSSIBLE,
        SURE
    }

    /** How often a colour occurs. */
    public record Amount(int least, int most) {
        public static final Amount ANY = atLeast(0);
        public static final Amount NONE = exactly(0);

        private static final List<Amount> IN_TURN =
                List.of(ANY, NONE, atLeast(1), exactly(1), atLeast(2), exactly(2), exactly(3));

        public static Amount atLeast(int least) {
            return new Amount(least, Rules.MOST_PEGS);
        }

        public static Amount exactly(int count) {
            return new Amount(count, count);
        }

        /** Both this and another, or the other alone if they clash. */
        public Amount and(Amount other) {
            return least > other.most || most < other.least
                    ? other
                    : new Amount(Math.max(least, other.least), Math.min(most, other.most));
        }

        private Amount next(Rules rules) {
            int next = IN_TURN.indexOf(this) + 1;
            return next < (rules.repeats() ? IN_TURN.size() : IN_TURN.indexOf(exactly(1)))
                            && IN_TURN.get(next).least <= rules.pegs()
                    ? IN_TURN.get(next)
                    : ANY;
        }
    }

    public Notes {
        marks = Map.copyOf(marks);
        amounts = Map.copyOf(amounts);
    }

    /** What is no note is passed over. */
    public static Notes parse(String text) {
        Notes notes = NONE;
        for (StringTokenizer words = new StringTokenizer(text); words.hasMoreTokens(); ) {
            String word = words.nextToken();
            if (MARK.matcher(word).matches()) {
                Spot spot = new Spot(
                        word.charAt(0) - '0', Code.colourOf(word.charAt(2)).orElseThrow());
                notes = spot.hole == HOW_MANY
                        ? notes.with(spot.colour, Amount.NONE)
                        : notes.with(spot, word.charAt(1) == '=' ? Mark.SURE : Mark.IMPOSSIBLE);
            } else if (AMOUNT.matcher(word).matches()) {
                notes = notes.with(
                        Code.colourOf(word.charAt(0)).orElseThrow(),
                        new Amount(word.charAt(2) - '0', word.charAt(4) - '0'));
            }
        }
        return notes;
    }

    /** A colour is also impossible if the code has none of it, or if another that it may have is sure of the hole. */
    public Mark at(Spot spot) {
        boolean isTaken = marks.entrySet().stream()
                .anyMatch(other -> other.getValue() == Mark.SURE
                        && other.getKey().hole == spot.hole
                        && other.getKey().colour != spot.colour
                        && amount(other.getKey().colour).most > 0);
        return isTaken || amount(spot.colour).most == 0 ? Mark.IMPOSSIBLE : marks.getOrDefault(spot, Mark.OPEN);
    }

    public Amount amount(int colour) {
        return amounts.getOrDefault(colour, Amount.ANY);
    }

    /** The colour that is marked as sure in a hole. */
    public OptionalInt sure(int hole) {
        return marks.keySet().stream()
                .filter(spot -> spot.hole == hole && at(spot) == Mark.SURE)
                .mapToInt(Spot::colour)
                .findAny();
    }

    /** A hole has one sure colour at most. */
    public Notes with(Spot spot, Mark mark) {
        Map<Spot, Mark> next = new HashMap<>(marks);
        next.entrySet()
                .removeIf(other ->
                        mark == Mark.SURE && other.getValue() == Mark.SURE && other.getKey().hole == spot.hole);
        next.put(spot, mark);
        next.remove(spot, Mark.OPEN);
        return new Notes(next, amounts);
    }

    public Notes with(int colour, Amount amount) {
        Map<Integer, Amount> next = new HashMap<>(amounts);
        next.put(colour, amount);
        next.remove(colour, Amount.ANY);
        return new Notes(marks, next);
    }

    /** Takes a spot on to its next mark: impossible, sure, and open again. An amount goes through those that a player often knows. */
    public Notes stepped(Spot spot, Rules rules) {
        if (spot.hole == HOW_MANY) {
            return with(spot.colour, amount(spot.colour).next(rules));
        }
        Notes allowed = amount(spot.colour).most == 0 ? with(spot.colour, Amount.ANY) : this;
        return allowed.with(
                spot,
                switch (at(spot)) {
                    case OPEN -> Mark.IMPOSSIBLE;
                    case IMPOSSIBLE -> Mark.SURE;
                    case SURE -> Mark.OPEN;
                });
    }

    /** Crosses a colour out altogether, or lets it back in. */
    public Notes crossing(int colour) {
        return with(colour, amount(colour).most == 0 ? Amount.ANY : Amount.NONE);
    }

    @Override
    public String toString() {
        return Stream.concat(
                        marks.entrySet().stream()
                                .map(note -> note.getKey().hole
                                        + (note.getValue() == Mark.SURE ? "=" : "x")
                                        + Code.digitOf(note.getKey().colour)),
                        amounts.entrySet().stream()
                                .map(note -> note.getValue().equals(Amount.NONE)
                                        ? HOW_MANY + "x" + Code.digitOf(note.getKey())
                                        : Code.digitOf(note.getKey()) + ":" + note.getValue().least + "-"
                                                + note.getValue().most))
                .sorted()
                .collect(Collectors.joining(" "));
    }
}
