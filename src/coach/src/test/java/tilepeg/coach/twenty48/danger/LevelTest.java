package tilepeg.coach.twenty48.danger;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalDouble;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tilepeg.coach.twenty48.Boards;
import tilepeg.engine.twenty48.Size;

class LevelTest {
    @ParameterizedTest
    @CsvSource({
        "1,100,RANDOM",
        "0.6,190,NOVICE",
        "0.3,250,CASUAL",
        "0.1,680,STEADY",
        "0.02,1700,STRONG",
        "0,6400,EXPERT",
        "0,40,STEADY",
        "1,5,STEADY",
        "0.1,20000,EXPERT"
    })
    void aGamesLevelComesFromItsSlipsAndItsLength(double strayed, int moves, Level level) {
        assertThat(Level.of(strayed, moves, Size.CLASSIC)).isEqualTo(level);
    }

    @Test
    void randomKeysLastLongOnALargeBoardAndAreStillRandom() {
        assertThat(Level.of(1, 20_000, Size.square(6))).isEqualTo(Level.RANDOM);
    }

    /** Each loss is foretold by the fifty moves before it. */
    @ParameterizedTest
    @EnumSource(names = {"RANDOM", "NOVICE", "CASUAL"})
    @Tag("long")
    void theDangersOfALevelsOwnGamesAddUpToItsLosses(Level level) {
        double foretold = LongStream.rangeClosed(1, 5)
                .mapToDouble(seed -> Boards.review(Boards.game(seed, level)).dangers().stream()
                        .mapToDouble(OptionalDouble::orElseThrow)
                        .sum())
                .average()
                .orElseThrow();

        assertThat(foretold / FalliblePlayer.HORIZON).isBetween(0.5, 2.0);
    }
}
