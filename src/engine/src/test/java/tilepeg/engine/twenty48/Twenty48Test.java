package tilepeg.engine.twenty48;

import static org.assertj.core.api.Assertions.assertThat;
import static tilepeg.engine.game.Refusals.assertRefused;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tilepeg.engine.game.Phrase;

class Twenty48Test {
    @Test
    void aDeadMoveIsRefused() {
        Twenty48 game = Twenty48.start(1, Board.parse("2 4 . ./. . . ./. . . ./. . . ."));

        assertRefused(() -> game.after(Direction.LEFT), Phrase.of("board.blocked", Phrase.of("direction.left")));
    }

    @Test
    void theGameIsOverOnTheMoveWhoseNewTileLeavesNoMove() {
        Twenty48 game = Twenty48.start(1, Board.parse(". 8 16/32 64 128/256 512 1024"));

        assertThat(game.isOver()).isFalse();
        assertThat(game.after(Direction.LEFT).isOver()).isTrue();
    }

    @Test
    void theWinIsDatedByTheFirstGoalTile() {
        Twenty48 start = Twenty48.start(1, Board.parse("1024 1024 . ./. . . ./. . . ./. . . ."));
        Twenty48 later = start.after(Direction.LEFT).after(Direction.RIGHT);

        assertThat(start.isWon()).isFalse();
        assertThat(later.wonAt()).isEqualTo(1);
        assertThat(later.isOver()).isFalse();
    }

    @Test
    void anEmptyBoardIsNoGame() {
        assertRefused(() -> Twenty48.start(1, Board.empty(4)), Phrase.of("board.empty"));
    }

    /** Stored games are replayed from their seeds, so these boards may never change. */
    @Test
    void aSeedGivesTheSameGameForEver() {
        Twenty48 game = Twenty48.start(42, 4);
        assertThat(game.board()).hasToString(". . . 4/. . . ./. . 4 ./. . . .");

        for (Direction move : List.of(Direction.LEFT, Direction.DOWN, Direction.RIGHT, Direction.UP)) {
            game = game.after(move);
        }
        assertThat(game.board()).hasToString(". 2 2 4/. 8 . ./. . . ./. 2 . .");
    }

    @Test
    void oneNewTileInTenIsAFourAtThoseOdds() {
        long fours = IntStream.range(0, 20_000)
                .filter(seed -> new Deal(seed, Odds.ONE_IN_TEN)
                                .tileFor(1, Board.empty(4))
                                .value()
                        == 4)
                .count();

        assertThat(fours).isBetween(1850L, 2150L);
    }
}
