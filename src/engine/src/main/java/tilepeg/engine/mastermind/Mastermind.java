package tilepeg.engine.mastermind;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;
import tilepeg.engine.game.SplitMix64;

/** A position of Mastermind: the secret, and the guesses so far with their feedback. */
public record Mastermind(long seed, Rules rules, Code secret, List<Clue> clues) implements Position<Mastermind, Code> {
    public Mastermind {
        clues = List.copyOf(clues);
    }

    /** A new game, whose secret follows from the seed. */
    public static Mastermind start(long seed, Rules rules) {
        return start(seed, rules, rules.draw(SplitMix64.forStep(seed, 0)));
    }

    /** A new game with a given secret. */
    public static Mastermind start(long seed, Rules rules, Code secret) {
        return new Mastermind(seed, rules, rules.check(secret), List.of());
    }

    @Override
    public Mastermind after(Code guess) {
        if (isOver()) {
            throw new BadInputException("game.over");
        }
        List<Clue> more = new ArrayList<>(clues);
        more.add(new Clue(guess, Feedback.of(secret, rules.check(guess))));
        return new Mastermind(seed, rules, secret, more);
    }

    public Optional<Clue> lastClue() {
        return clues.isEmpty() ? Optional.empty() : Optional.of(clues.get(clues.size() - 1));
    }

    public int guessesLeft() {
        return rules.guesses() - clues.size();
    }

    @Override
    public int moves() {
        return clues.size();
    }

    @Override
    public boolean isOver() {
        return isWon() || guessesLeft() == 0;
    }

    @Override
    public boolean isWon() {
        return lastClue().filter(Clue::isMatch).isPresent();
    }
}
