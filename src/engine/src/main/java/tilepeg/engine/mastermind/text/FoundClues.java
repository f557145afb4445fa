package tilepeg.engine.mastermind.text;

import java.util.List;
import java.util.stream.IntStream;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.ClueSheet;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.mastermind.Symbols;

/**
 * The clues of a text, in the setup that they call for.
 *
 * @param named whether the symbols only abbreviate colours of ours, which also have their digits
 */
public record FoundClues(Rules rules, List<Clue> clues, Symbols symbols, boolean named) {
    /** The symbols where a colour is seen or has a documented digit: on a peg, and in JSON. */
    public Symbols onPegs() {
        return named ? Symbols.USUAL : symbols;
    }

    /** @throws BadInputException if they do not fit a setup that flags gave, and then names the flags that they need */
    public FoundClues in(Rules given) {
        try {
            clues.forEach(clue -> given.check(clue.guess()));
            return new FoundClues(given, clues, symbols, named);
        } catch (BadInputException cause) {
            throw new BadInputException(
                    symbols.equals(Symbols.USUAL) ? "clues.other-setup" : "clues.own-setup",
                    cause.reason(),
                    rules.pegs(),
                    rules.colours());
        }
    }

    /** @throws BadInputException if there are more than a sheet holds */
    public ClueSheet sheet() {
        return new ClueSheet(rules, clues, onPegs());
    }

    /** Whether any code could give all the clues. */
    boolean hasASecret() {
        int[] colours = new int[rules.pegs()];
        for (int number = 0; number < Math.pow(rules.colours(), rules.pegs()); number++) {
            for (int hole = 0, rest = number; hole < colours.length; hole++, rest /= rules.colours()) {
                colours[hole] = 1 + rest % rules.colours();
            }
            Code secret = new Code(IntStream.of(colours).boxed().toList());
            if ((rules.repeats() || IntStream.of(colours).distinct().count() == colours.length)
                    && Clue.rulingOut(secret, clues).findFirst().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** As they can be typed again. */
    @Override
    public String toString() {
        return symbols.of(clues);
    }
}
