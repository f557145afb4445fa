package tilepeg.coach.twenty48.late;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilepeg.coach.twenty48.Boards;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Cell;

class FormationTest {
    private static long upright(String board) {
        return Formation.upright(Bitboard.of(Board.parse(board)));
    }

    @Test
    void allEightOrientationsHaveOneUprightBoard() {
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            long board = Bitboard.of(Boards.random(random, 4, 13, 4).with(new Cell(trial % 4, trial / 4 % 4), 16_384));
            for (long turned : List.of(Bitboard.mirror(board), Bitboard.flip(board), Bitboard.transpose(board))) {
                assertThat(Formation.upright(turned)).isEqualTo(Formation.upright(board));
            }
        }
    }

    @Test
    void theCellsWithLargeTilesAreFound() {
        long board = 0xFEDC_BA98_7654_3210L;
        for (int exponent = 1; exponent <= Bitboard.LARGEST_EXPONENT; exponent++) {
            assertThat(Bitboard.atLeast(board, exponent)).isEqualTo(Bitboard.empties(0) << (4 * exponent));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "16384 8192 4096 2048/2 256 512 1024/. . . ./. . . ., 0, 0",
        "16384 8192 4096 2/512 1024 2048 ./. . . ./. . . ., 0, 0",
        "16384 8192 4096 2048/1024 . . ./. . . ./. . . ., 0, 1",
        "16384 2 1024 ./. . . ./. . . ./. . . ., 0, 1",
        "16384 8192 2 ./. 4096 . ./. . . ./. . . ., 1, 0",
        "2 16384 8192 4096/. . . ./. . . ./. . . ., 3, 0"
    })
    void disorderAndBreaksAreCounted(String board, int disorder, int breaks) {
        assertThat(Formation.disorder(upright(board))).isEqualTo(disorder);
        assertThat(Formation.breaks(upright(board))).isEqualTo(breaks);
    }
}
