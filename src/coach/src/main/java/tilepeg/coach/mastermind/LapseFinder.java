package tilepeg.coach.mastermind;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tilepeg.coach.mastermind.deduction.Outlook;
import tilepeg.coach.mastermind.review.Lapse;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Feedback;

/** Finds places where a beginner would make a certain lapse. */
public final class LapseFinder {
    private static final int MOST_GAMES = 200;

    private LapseFinder() {}

    /** The rows before one, from the games of a player who guesses at random. */
    public static Optional<List<Clue>> find(MastermindCoach coach, Lapse lapse, long seed) {
        SplitMix64 random = new SplitMix64(seed);
        Supplier<Code> anyCode = () -> coach.anyFitting(List.of(), random.nextSeed());
        for (int games = 0; games < MOST_GAMES; games++) {
            Code secret = anyCode.get();
            List<Clue> clues = new ArrayList<>();
            for (int left = Integer.MAX_VALUE;
                    left > 1 && clues.size() + 1 < coach.rules().guesses(); ) {
                Code guess = anyCode.get();
                clues.add(new Clue(guess, Feedback.of(secret, guess)));
                Outlook outlook = coach.outlook(clues);
                left = outlook.remaining();
                if (!guess.equals(secret)
                        && !outlook.few().isEmpty()
                        && Stream.of(anyCode.get(), outlook.few().get(0))
                                .map(next -> coach.judge(clues, next))
                                .anyMatch(verdict -> !verdict.grade().isSound() && Lapse.of(verdict) == lapse)) {
                    return Optional.of(List.copyOf(clues));
                }
            }
        }
        return Optional.empty();
    }
}
