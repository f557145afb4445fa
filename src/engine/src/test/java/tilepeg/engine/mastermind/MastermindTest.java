package tilepeg.engine.mastermind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MastermindTest {
    private static final Code SECRET = Rules.CLASSIC.parse("1234");
    private static final Code MISS = Rules.CLASSIC.parse("5555");

    private static Mastermind afterMisses(int misses) {
        Mastermind game = Mastermind.start(1, Rules.CLASSIC, SECRET);
        for (int miss = 0; miss < misses; miss++) {
            game = game.after(MISS);
        }
        return game;
    }

    @Test
    void aMatchWinsOnTheTenthGuessToo() {
        assertThat(afterMisses(9).isOver()).isFalse();
        assertThat(afterMisses(9).after(SECRET).isWon()).isTrue();
    }

    @Test
    void tenMissesLose() {
        assertThat(afterMisses(10).isOver()).isTrue();
        assertThat(afterMisses(10).isWon()).isFalse();
        assertThatThrownBy(() -> afterMisses(10).after(SECRET)).hasMessage("the game is over");
    }

    @ParameterizedTest
    @CsvSource({"true, 27", "false, 6"})
    void secretsAreDrawnEvenly(boolean repeats, int codes) {
        Map<Code, Long> counts = LongStream.range(0, codes * 2000L)
                .mapToObj(seed ->
                        Mastermind.start(seed, new Rules(3, 3, 10, repeats)).secret())
                .collect(Collectors.groupingBy(code -> code, Collectors.counting()));

        assertThat(counts).hasSize(codes);
        assertThat(counts.values()).allSatisfy(count -> assertThat(count).isBetween(1820L, 2180L));
    }

    /** Stored games are replayed from their seeds, so these secrets may never change. */
    @Test
    void aSeedGivesTheSameSecretForEver() {
        assertThat(Mastermind.start(7, Rules.CLASSIC).secret()).hasToString("2663");
        assertThat(Mastermind.start(7, new Rules(6, 10, 10, false)).secret()).hasToString("278516");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1237 | 7 is not a colour here: use 1 to 6",
                "1230 | 0 is not a colour here: use 1 to 6",
                "12x4 | x is not a colour here: use 1 to 6",
                "123 | a code has 4 pegs here, not 3",
                "12345 | a code has 4 pegs here, not 5",
                "1231 | 1 is repeated, and this game allows no repeats"
            })
    void aBadGuessIsRefusedWithItsCause(String guess, String cause) {
        assertThatThrownBy(() -> new Rules(4, 6, 10, false).parse(guess)).hasMessage(cause);
    }

    @Test
    void digitsMayStandApartAndZeroIsTheTenthColour() {
        assertThat(new Rules(4, 10, 10, true).parse("1, 0 9,2").colours()).containsExactly(1, 10, 9, 2);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 6, 10, true, 2 to 6 pegs", "7, 6, 10, true, 2 to 6 pegs", "4, 11, 10, true, 2 to 10 colours",
        "4, 6, 0, true, 1 to 20 guesses", "4, 6, 21, true, 1 to 20 guesses", "5, 4, 10, false, at least 5 colours"
    })
    void aSetupThatCannotExistIsRefused(int pegs, int colours, int guesses, boolean repeats, String cause) {
        assertThatThrownBy(() -> new Rules(pegs, colours, guesses, repeats)).hasMessageContaining(cause);
    }
}
