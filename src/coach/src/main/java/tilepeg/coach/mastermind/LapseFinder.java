package tilepeg.coach.mastermind;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tilepeg.coach.mastermind.review.Lapse;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

/** Finds places where a beginner would make a certain lapse. */
public final class LapseFinder {
    private static final int MOST_GAMES = 200;

    private LapseFinder() {}

    /** The rows before it, from the games of a player who guesses at random. */
    public static Optional<List<Clue>> find(MastermindCoach coach, Lapse lapse, long seed) {
        SplitMix64 random = new SplitMix64(seed);
        for (int games = 0; games < MOST_GAMES; games++) {
            Mastermind game = Mastermind.start(random.nextSeed(), coach.rules());
            for (int left = Integer.MAX_VALUE;
                    left > 1 && !game.isOver();
                    left = coach.outlook(game.clues()).remaining()) {
                game = game.after(anyCode(coach, random));
                List<Clue> clues = game.clues();
                List<Code> few = coach.outlook(clues).few();
                if (!game.isOver()
                        && !few.isEmpty()
                        && Stream.of(anyCode(coach, random), few.get(0))
                                .map(guess -> coach.judge(clues, guess))
                                .anyMatch(verdict -> !verdict.grade().isSound() && Lapse.of(verdict) == lapse)) {
                    return Optional.of(clues);
                }
            }
        }
        return Optional.empty();
    }

    private static Code anyCode(MastermindCoach coach, SplitMix64 random) {
        return Mastermind.start(random.nextSeed(), coach.rules()).secret();
    }
}
