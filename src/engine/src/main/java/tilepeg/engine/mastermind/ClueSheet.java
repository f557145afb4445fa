package tilepeg.engine.mastermind;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.SplitMix64;

/**
 * Rows with their feedback from any game, whose secret nobody here knows. They need not agree. Immutable.
 *
 * @param rules of which the limit on guesses plays no part
 */
public record ClueSheet(Rules rules, List<Clue> clues, Symbols symbols) {
    private static final int FEWEST_ROWS = 5;

    public ClueSheet {
        checkCount(clues);
        clues = List.copyOf(clues);
    }

    /** @throws BadInputException if there are more clues than any game has */
    public static void checkCount(List<Clue> clues) {
        if (clues.size() > Rules.MOST_GUESSES) {
            throw new BadInputException("clues.many", Rules.MOST_GUESSES, clues.size());
        }
    }

    public ClueSheet(Rules rules, List<Clue> clues) {
        this(rules, clues, Symbols.USUAL);
    }

    /** The rows as a game for a secret that fits them, with room for a guess that does not end it. */
    public History<Mastermind, Code> played(Code secret) {
        int rows = Math.min(Rules.MOST_GUESSES, Math.max(FEWEST_ROWS, clues.size() + 2));
        History<Mastermind, Code> game = History.from(
                Mastermind.start(0, new Rules(rules.pegs(), rules.colours(), rows, rules.repeats()), secret));
        for (Clue clue : clues) {
            game = game.play(clue.guess());
        }
        return game;
    }

    /** Corrects a row or, one past the last, adds it. */
    public ClueSheet with(int row, Clue clue) {
        List<Clue> changed = new ArrayList<>(without(row).clues);
        changed.add(row, clue);
        return new ClueSheet(rules, changed, symbols);
    }

    public ClueSheet without(int row) {
        return new ClueSheet(
                rules,
                IntStream.range(0, clues.size())
                        .filter(index -> index != row)
                        .mapToObj(clues::get)
                        .toList(),
                symbols);
    }

    /** With each colour changed for another. */
    public List<Clue> recoloured(long seed) {
        int colours = rules.colours();
        int shift = new SplitMix64(seed).nextInt(colours - 1);
        return clues.stream()
                .map(clue -> new Clue(
                        new Code(clue.guess().colours().stream()
                                .map(colour -> 1 + (colour + shift) % colours)
                                .toList()),
                        clue.feedback()))
                .toList();
    }
}
