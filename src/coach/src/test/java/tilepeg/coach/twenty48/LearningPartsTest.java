package tilepeg.coach.twenty48;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tilepeg.engine.twenty48.Board;

class LearningPartsTest {
    @Property(seed = "1")
    void aMoveScoresWhatItAddsToTheTilesWorthAndKeepsTheirSlot(@ForAll long seed) {
        Random random = new Random(seed);
        long board = Bitboard.of(Boards.random(random, 4, 1 + random.nextInt(14), random.nextInt(12)));
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            long after = Bitboard.slide(board, move);

            assertThat(Baseline.scored(after) - Baseline.scored(board)).isEqualTo(Bitboard.points(board, move));
            assertThat(Baseline.slot(after)).isEqualTo(Baseline.slot(board));
        }
    }

    @Test
    void aSumPastTheBaselineTakesItsLastSlot() {
        Board heaviest = Board.parse("32768 16384 16384 16384/16384 16384 16384 16384/2 . . ./. . . .");

        assertThat(Baseline.slot(Bitboard.of(heaviest))).isEqualTo(Baseline.SIZE - 1);
    }

    @Test
    void sixBitsCountUsesRightOnAverage() {
        Random random = new Random(4);
        int uses = 2000;

        assertThat(IntStream.range(0, 400)
                        .mapToDouble(weight -> {
                            int level = 0;
                            for (int use = 0; use < uses; use++) {
                                level += Uses.rise(level, random.nextInt() >>> 1);
                            }
                            return Uses.count(level);
                        })
                        .average()
                        .orElseThrow())
                .isCloseTo(uses, withinPercentage(5));
    }

    @Test
    void aFullCountNeverSpillsIntoItsWeight() {
        assertThat(Uses.rise(Uses.LEVELS - 2, 0)).isOne();
        assertThat(Uses.rise(Uses.LEVELS - 1, 0)).isZero();
    }

    @Test
    void theBusiestWeightsGoOnLearningUntilARunSettles() {
        int busiest = Uses.LEVELS - 1;
        Pace early = Pace.at(10, 1000);
        Pace late = Pace.at(1000, 1000);

        assertThat(early.rates()[busiest]).isLessThan(early.rates()[0]).isGreaterThan(10 * late.rates()[busiest]);
        assertThat(late.rates()[busiest]).isPositive();
        assertThat(early.cornerPoints()).isPositive();
        assertThat(late.cornerPoints()).isZero();
    }
}
