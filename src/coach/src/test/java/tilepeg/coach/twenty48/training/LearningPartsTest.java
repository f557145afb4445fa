package tilepeg.coach.twenty48.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tilepeg.coach.twenty48.Boards;
import tilepeg.coach.twenty48.network.Baseline;
import tilepeg.coach.twenty48.network.Bitboard;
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
    void sixBitsCountVisitsRightOnAverage() {
        Random random = new Random(4);
        int visits = 2000;

        assertThat(IntStream.range(0, 400)
                        .mapToDouble(weight -> {
                            int level = 0;
                            for (int visit = 0; visit < visits; visit++) {
                                level += VisitCount.rise(level, random.nextInt() >>> 1);
                            }
                            return VisitCount.count(level);
                        })
                        .average()
                        .orElseThrow())
                .isCloseTo(visits, withinPercentage(5));
    }

    @Test
    void aFullCountNeverSpillsIntoItsWeight() {
        assertThat(VisitCount.rise(VisitCount.LEVELS - 2, 0)).isOne();
        assertThat(VisitCount.rise(VisitCount.LEVELS - 1, 0)).isZero();
    }

    @Test
    void theBusiestWeightsGoOnLearningUntilARunSettles() {
        int busiest = VisitCount.LEVELS - 1;
        LearningRates early = LearningRates.at(10, 1000);
        LearningRates late = LearningRates.at(1000, 1000);

        assertThat(early.rates()[busiest]).isLessThan(early.rates()[0]).isGreaterThan(10 * late.rates()[busiest]);
        assertThat(late.rates()[busiest]).isPositive();
        assertThat(early.cornerPoints()).isPositive();
        assertThat(late.cornerPoints()).isZero();
    }
}
