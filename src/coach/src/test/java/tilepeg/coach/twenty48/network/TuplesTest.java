package tilepeg.coach.twenty48.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class TuplesTest {
    @Property(seed = "1")
    void aBoardHasTheSameWeightsHoweverItIsTurned(@ForAll long seed) {
        long board = new Random(seed).nextLong();

        for (long turned : List.of(Bitboard.transpose(board), Bitboard.mirror(board))) {
            assertThat(large(turned)).containsExactlyInAnyOrder(large(board));
            assertThat(small(turned)).containsExactlyInAnyOrder(small(board));
        }
    }

    /** The counts follow from the drawing in {@link Tuples}. */
    @Property(seed = "2")
    void aTileIsSeenByTheGroupsThatCoverItsCell(
            @ForAll @IntRange(max = 15) int cell, @ForAll @IntRange(min = 1, max = 15) int exponent) {
        int edges = (cell % 4 % 3 == 0 ? 1 : 0) + (cell / 4 % 3 == 0 ? 1 : 0);
        int[] counts = new int[Tuples.TABLES];
        for (int index : large(Bitboard.inCell(exponent, cell))) {
            counts[index / Tuples.TABLE_SIZE] += index % Tuples.TABLE_SIZE == 0 ? 0 : 1;
        }

        assertThat(counts).isEqualTo(new int[][] {{2, 6, 4, 4}, {3, 3, 3, 1}, {4, 0, 2, 0}}[edges]);
    }

    @Property(seed = "3")
    void addingTheSmallTablesIntoTheLargeKeepsEveryBoardsValue(@ForAll long seed) {
        long board = new Random(seed).nextLong();
        int[] shares = Arrays.stream(small(board))
                .flatMap(index ->
                        IntStream.generate(() -> index).limit(SmallTuples.sharers(index / SmallTuples.TABLE_SIZE)))
                .toArray();

        assertThat(Arrays.stream(large(board))
                        .map(index -> {
                            int table = index / Tuples.TABLE_SIZE;
                            return SmallTuples.within(table, index);
                        })
                        .toArray())
                .containsExactlyInAnyOrder(shares);
    }

    @Property(seed = "4")
    void aNetworkLooksForEachWeightWhereItsFilePutIt(@ForAll long seed) {
        long board = new Random(seed).nextLong();
        long without32768 = board - Bitboard.atLeast(board, Bitboard.LARGEST_EXPONENT);
        int[] places = new int[Tuples.LOOKUPS];
        Network.list(board, places, 0);

        assertThat(Arrays.stream(large(without32768))
                        .map(index -> Places.ofIndex(index / Tuples.TABLE_SIZE, index % Tuples.TABLE_SIZE))
                        .toArray())
                .containsExactly(places);
    }

    @Property(seed = "5")
    void sixDigitsHaveOneIndex(@ForAll @IntRange(max = Places.TRIPLES * Places.TRIPLES - 1) int number) {
        assertThat(Places.ofIndex(Tuples.OUTER_LINE, Places.indexOf(number))).isEqualTo(number);
    }

    private static int[] large(long board) {
        int[] indices = new int[Tuples.LOOKUPS];
        Tuples.list(Planes.of(board), indices, 0);
        return indices;
    }

    private static int[] small(long board) {
        int[] indices = new int[SmallTuples.LOOKUPS];
        SmallTuples.list(Planes.of(board), indices, 0);
        return indices;
    }
}
