package tilepeg.coach.twenty48.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilepeg.coach.twenty48.Boards;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

@Tag("long")
class MistakesTest {
    private static List<MoveVerdict> verdicts(String board, Direction... moves) {
        Iterator<Direction> next = List.of(moves).iterator();
        return Boards.review(Boards.game(Twenty48.start(1, Board.parse(board)), moves.length, faced -> next.next()))
                .grades()
                .verdicts();
    }

    @Test
    void aLostCornerIsAnswerableAndAMatterOfTasteIsNot() {
        assertThat(Mistakes.isAnswerable(verdicts(". . . 2/2 . . ./8 4 2 ./512 128 32 .", Direction.RIGHT)
                        .get(0)))
                .isTrue();
        assertThat(Mistakes.isAnswerable(verdicts(". . . ./. 2 . ./. . 4 ./8 . . .", Direction.UP)
                        .get(0)))
                .isFalse();
    }

    @Test
    void aSureLineCountsOnlyIfItWasMissed() {
        String board = "2 4 2 ./4 2 8 2/2 4 16 16/512 128 64 32";

        assertThat(Mistakes.missedLines(verdicts(board, Direction.LEFT))).containsExactly(1);
        assertThat(Mistakes.missedLines(verdicts(board, Direction.RIGHT))).isEmpty();
    }
}
