package tilepeg.engine.mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeedbackTest {
    @ParameterizedTest
    @CsvSource({"1234, 1111, 1, 0", "1124, 1343, 1, 1", "1234, 4321, 0, 4", "1122, 1122, 4, 0", "1111, 2222, 0, 0"})
    void noPegCountsTwice(String secret, String guess, int black, int white) {
        assertThat(Feedback.of(Rules.CLASSIC.parse(secret), Rules.CLASSIC.parse(guess)))
                .isEqualTo(new Feedback(black, white));
    }

    @Test
    void agreesWithCrossingOutPegsForEveryPair() {
        List<Code> codes = IntStream.range(0, 1296)
                .mapToObj(n -> new Code(List.of(n / 216 + 1, n / 36 % 6 + 1, n / 6 % 6 + 1, n % 6 + 1)))
                .toList();

        assertThat(codes.stream()
                        .flatMap(secret -> codes.stream()
                                .filter(guess -> !Feedback.of(secret, guess).equals(byCrossingOut(secret, guess)))
                                .map(guess -> secret + " against " + guess)))
                .isEmpty();
    }

    private static Feedback byCrossingOut(Code secret, Code guess) {
        List<Integer> secretLeft = new ArrayList<>();
        List<Integer> guessLeft = new ArrayList<>();
        for (int hole = 0; hole < 4; hole++) {
            if (secret.colour(hole) != guess.colour(hole)) {
                secretLeft.add(secret.colour(hole));
                guessLeft.add(guess.colour(hole));
            }
        }
        int white = 0;
        for (Integer colour : guessLeft) {
            white += secretLeft.remove(colour) ? 1 : 0;
        }
        return new Feedback(4 - guessLeft.size(), white);
    }
}
