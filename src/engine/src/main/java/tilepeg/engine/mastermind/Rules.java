package tilepeg.engine.mastermind;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.SplitMix64;

/** A setup of Mastermind. Without {@code repeats}, no colour may stand twice in the secret or in a guess. */
public record Rules(int pegs, int colours, int guesses, boolean repeats) {
    public static final int FEWEST_PEGS = 2;
    public static final int MOST_PEGS = 6;
    public static final int FEWEST_COLOURS = 2;
    public static final int MOST_COLOURS = 10;
    public static final int MOST_GUESSES = 20;
    public static final Rules CLASSIC = new Rules(4, 6, 10, true);

    public Rules {
        requireBetween(FEWEST_PEGS, MOST_PEGS, pegs, "pegs");
        requireBetween(FEWEST_COLOURS, MOST_COLOURS, colours, "colours");
        requireBetween(1, MOST_GUESSES, guesses, "guesses");
        if (!repeats && colours < pegs) {
            throw new BadInputException(
                    "without repeats, " + pegs + " pegs need at least " + pegs + " colours, not " + colours);
        }
    }

    /** Reads a digit for each peg. Spaces and commas between the digits are allowed. */
    public Code parse(String text) {
        List<Integer> pegColours = text.codePoints()
                .filter(character -> character != ',' && character != '\t' && !Character.isSpaceChar(character))
                .mapToObj(character -> Code.colourOf(character).orElseThrow(() -> notAColour(character)))
                .toList();
        return check(new Code(pegColours));
    }

    /** The code itself, if these rules allow it. */
    public Code check(Code code) {
        code.colours().forEach(this::checkColour);
        if (code.pegs() != pegs) {
            throw new BadInputException("a code has " + pegs + " pegs here, not " + code.pegs());
        }
        for (int hole = 0; hole < pegs && !repeats; hole++) {
            if (code.colours().indexOf(code.colour(hole)) < hole) {
                throw new BadInputException(
                        Code.digitOf(code.colour(hole)) + " is repeated, and this game allows no repeats");
            }
        }
        return code;
    }

    public void checkColour(int colour) {
        if (colour < 1 || colour > colours) {
            throw notAColour(Code.digitOf(colour));
        }
    }

    /** Draws evenly from the codes that these rules allow. Stored games depend on how. */
    Code draw(SplitMix64 random) {
        List<Integer> bag = IntStream.rangeClosed(1, colours).boxed().collect(Collectors.toCollection(ArrayList::new));
        List<Integer> drawn = new ArrayList<>();
        while (drawn.size() < pegs) {
            int index = random.nextInt(bag.size());
            drawn.add(repeats ? bag.get(index) : bag.remove(index));
        }
        return new Code(drawn);
    }

    /** The digits that stand for this setup's colours, in words. */
    public String digits() {
        return colours == MOST_COLOURS ? "1 to 9 and 0" : "1 to " + colours;
    }

    private BadInputException notAColour(int character) {
        return new BadInputException(Character.toString(character) + " is not a colour here: use " + digits());
    }

    private static void requireBetween(int least, int most, int value, String things) {
        if (value < least || value > most) {
            throw new BadInputException("a game has " + least + " to " + most + " " + things + ", not " + value);
        }
    }
}
