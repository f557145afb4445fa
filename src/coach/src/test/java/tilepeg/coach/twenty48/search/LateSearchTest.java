package tilepeg.coach.twenty48.search;

import java.util.concurrent.atomic.AtomicBoolean;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.twenty48.Board;
import tilepeg.coach.twenty48.Boards;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.LazyNetwork;
import java.util.stream.LongStream;
import tilepeg.engine.twenty48.Odds;
import org.junit.jupiter.api.Test;
import tilepeg.engine.twenty48.Twenty48;
import tilepeg.coach.twenty48.Twenty48Coach;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
class LateSearchTest {
    private static final Board ONE_TILE_TO_GO = Board.parse("16384 8192 4096 2048/. 256 512 1024/. . 2 4/. . . 2");

    private static Twenty48 played(Board start, long seed, long goal, int depth) {
        Twenty48 game = Twenty48.start(seed, start);
        while (!game.isOver() && game.board().largestTile() < goal) {
            game = game.after(Boards.COACH.bestMove(game.board(), depth).orElseThrow());
        }
        return game;
    }

    @Test
    void theLastTilesAreBuiltAndMergedMoreOftenThanNot() {
        assertThat(LongStream.range(0, 20).filter(seed -> played(ONE_TILE_TO_GO, seed, 32_768, 2).board().largestTile() == 32_768).count()).isGreaterThan(10);
    }

    @Test
    void playGoesOnTo65536() {
        Board board = Board.parse("32768 16384 8192 4096/. 2048 1024 1024/. . 2 4/. . . 2");
        assertThat(played(board, 1, 65_536, 3).board().largestTile()).isEqualTo(65_536);
    }

    @Test
    void theLateNetworkIsNotLoadedForAnOrdinaryBoard() {
        AtomicBoolean asked = new AtomicBoolean();
        Twenty48Coach coach = new Twenty48Coach(() -> Boards.NETWORK, new LazyNetwork<>(() -> { asked.set(true); return Boards.LATE.get(); }), Odds.USUAL);
        coach.hint(Board.parse("8192 4096 2 ./. . . ./. . . ./. . . ."), Lookahead.USUAL);
        assertThat(asked).isFalse();
        coach.hint(ONE_TILE_TO_GO, Lookahead.USUAL);
        assertThat(asked).isTrue();
    }

    @Test
    void aMovesValueIsTheAverageOfItsOutcomes() {
        Search search = new LateSearch(Boards.LATE.get(), new NetworkSearch(Boards.NETWORK, Odds.USUAL));
        search.values(ONE_TILE_TO_GO, 3, Deadline.NEVER).forEach((move, value) -> {
            Board after = ONE_TILE_TO_GO.slid(move).orElseThrow().board();
            assertThat(Spawns.expect(after, Odds.USUAL, next -> search.outcome(new SeenMove(ONE_TILE_TO_GO, move, next), 3))).isCloseTo(value, withinPercentage(0.01));
        });
    }

    @Test
    void downgradingHalvesWhatLiesAboveTheLargestGap() {
        assertThat(Downgrading.toLate(Board.parse("65536 16384 4096 2/. . . ./. . . ./. . . ."))).hasValue(Bitboard.of(Board.parse("16384 8192 4096 2/. . . ./. . . ./. . . .")));
    }
}
