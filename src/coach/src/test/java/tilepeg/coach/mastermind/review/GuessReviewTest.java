package tilepeg.coach.mastermind.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tilepeg.coach.mastermind.Exhaustive;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.review.Grade;
import tilepeg.coach.review.Review;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

class GuessReviewTest {
    private static final MastermindCoach COACH = new MastermindCoach(Rules.CLASSIC);

    private static Review<GuessVerdict> review(String secret, String... guesses) {
        Mastermind game = Mastermind.start(0, Rules.CLASSIC, Rules.CLASSIC.parse(secret));
        for (String guess : guesses) {
            game = game.after(Rules.CLASSIC.parse(guess));
        }
        return COACH.review(game.clues(), share -> {});
    }

    @Property(seed = "1", tries = 40)
    void theGuessesOfAWonGameAreTheOptimumPlusLossesLessLuck(@ForAll long seed) {
        Random random = new Random(seed);
        Exhaustive codes = new Exhaustive(Rules.CLASSIC);
        Mastermind game = Mastermind.start(seed, Rules.CLASSIC);
        while (!game.isWon()) {
            game = game.after(game.guessesLeft() == 1 || random.nextInt(5) == 0 ? game.secret() : codes.random(random));
        }

        Review<GuessVerdict> review = COACH.review(game.clues(), share -> {});

        assertThat(5625 / 1296.0 + review.loss() - review.luck()).isCloseTo(game.moves(), within(1e-9));
        assertThat(review.verdicts()).allMatch(verdict -> verdict.loss() >= 0);
        assertThat(review.rough()).isFalse();
    }

    @Test
    void aRepeatedGuessLosesExactlyOneAndIsTheWorst() {
        Review<GuessVerdict> review = review("3456", "1122", "1122", "3456");

        assertThat(review.worst().orElseThrow())
                .extracting(
                        GuessVerdict::number,
                        GuessVerdict::loss,
                        GuessVerdict::luck,
                        GuessVerdict::grade,
                        GuessVerdict::codesBefore,
                        GuessVerdict::codesAfter)
                .containsExactly(2, 1.0, 0.0, Grade.BLUNDER, 256, 256);
    }

    @Test
    void anyGuessAsGoodAsTheCoachsIsBestAndAFirstGuessWinIsAllLuck() {
        Review<GuessVerdict> review = review("5646", "5646");

        assertThat(review.accuracy()).isEqualTo(100);
        assertThat(review.luck()).isCloseTo(5625 / 1296.0 - 1, within(1e-9));
        assertThat(review.verdicts().get(0))
                .extracting(GuessVerdict::reason, GuessVerdict::fortune, GuessVerdict::codesBefore)
                .containsExactly(GuessVerdict.Reason.NONE_BETTER, GuessVerdict.Fortune.WON_BY_CHANCE, 1296);
    }
}
