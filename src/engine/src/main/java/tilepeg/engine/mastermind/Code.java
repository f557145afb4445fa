package tilepeg.engine.mastermind;

import java.util.List;
import java.util.OptionalInt;

/** A row of pegs: a secret or a guess. Colours count from 1. */
public record Code(List<Integer> colours) {
    public Code {
        colours = List.copyOf(colours);
    }

    public int pegs() {
        return colours.size();
    }

    public int colour(int hole) {
        return colours.get(hole);
    }

    /** The digit that stands for a colour: 1 to 9, and 0 for the tenth. */
    public static char digitOf(int colour) {
        return (char) ('0' + colour % 10);
    }

    /** The colour that a character stands for, if it is a digit. */
    public static OptionalInt colourOf(int character) {
        if (character < '0' || character > '9') {
            return OptionalInt.empty();
        }
        return OptionalInt.of(character == '0' ? 10 : character - '0');
    }

    /** A digit for each peg. */
    @Override
    public String toString() {
        StringBuilder digits = new StringBuilder();
        colours.forEach(colour -> digits.append(digitOf(colour)));
        return digits.toString();
    }
}
