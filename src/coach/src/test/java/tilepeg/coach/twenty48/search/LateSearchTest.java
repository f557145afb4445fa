package tilepeg.coach.twenty48.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.Boards;
import tilepeg.coach.twenty48.LazyNetwork;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;

class LateSearchTest {
    private static final Board ONE_TILE_TO_GO = Board.parse("16384 8192 4096 2048/. 256 512 1024/. . 2 4/. . . 2");

    private static boolean reaches(Board start, long seed, long goal, Function<Board, Optional<Direction>> player) {
        Twenty48 game = Twenty48.start(seed, start);
        while (!game.isOver() && game.board().largestTile() < goal) {
            game = game.after(player.apply(game.board()).orElseThrow());
        }
        return game.board().largestTile() == goal;
    }

    @Test
    void theLastTilesAreBuiltAndMergedFarMoreOftenThanByTheMainNetwork() {
        NetworkSearch main = new NetworkSearch(Boards.NETWORK, Odds.USUAL);
        assertThat(wins(new LateSearch(Boards.LATE.get(), main))).isGreaterThan(wins(main) + 10);
    }

    private static long wins(Search search) {
        return LongStream.range(0, 100)
                .filter(seed -> reaches(
                        ONE_TILE_TO_GO, seed, 32_768, board -> MoveHint.best(search.values(board, 2, Deadline.NEVER))))
                .count();
    }

    @Test
    void playGoesOnTo65536() {
        Board board = Board.parse("32768 16384 8192 4096/. 2048 1024 1024/. . 2 4/. . . 2");
        assertThat(reaches(board, 1, 65_536, Boards.COACH::bestMove)).isTrue();
    }

    @Test
    void theStrongestPlayTakesAn8192ForA16384() {
        Board board = Board.parse("8192 4096 2048 1024/. 256 256 512/. . 2 4/. . . 2");

        assertThat(LatePlayer.takesOn(board)).isTrue();
        assertThat(reaches(board, 1, 16_384, Boards.COACH::bestMove)).isTrue();
    }

    @Test
    void theStrongestMoveDoesNotDependOnWhatWasSearchedBefore() {
        LatePlayer used = new LatePlayer(Boards.LATE.get(), Odds.USUAL);
        Twenty48 game = Twenty48.start(1, ONE_TILE_TO_GO);
        for (int move = 0; move < 60 && !game.isOver(); move++) {
            Optional<Direction> chosen = used.move(game.board());

            assertThat(chosen).isEqualTo(new LatePlayer(Boards.LATE.get(), Odds.USUAL).move(game.board()));
            game = game.after(chosen.orElseThrow());
        }
        assertThat(used.move(Board.parse("16384 8192 4096 2048/128 256 512 1024/64 32 16 8/2 4 2 4")))
                .isEmpty();
    }

    @Test
    void theLateNetworkIsNotLoadedForAnOrdinaryBoard() {
        AtomicBoolean asked = new AtomicBoolean();
        Twenty48Coach coach = new Twenty48Coach(
                () -> Boards.NETWORK,
                new LazyNetwork<>(() -> {
                    asked.set(true);
                    return Boards.LATE.get();
                }),
                Boards.NO_TABLES,
                Odds.USUAL);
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
            assertThat(Spawns.expect(
                            after, Odds.USUAL, next -> search.outcome(new SeenMove(ONE_TILE_TO_GO, move, next), 3)))
                    .isCloseTo(value, withinPercentage(0.01));
        });
    }

    @Test
    void downgradingHalvesWhatLiesAboveTheLargestGap() {
        assertThat(Downgrading.toLate(Board.parse("65536 16384 4096 2/. . . ./. . . ./. . . .")))
                .hasValue(Bitboard.of(Board.parse("16384 8192 4096 2/. . . ./. . . ./. . . .")));
    }

    @Test
    void aDisorderlyLateBoardIsLeftToTheMainNetwork() {
        Board board = Board.parse("2 512 . 4/. 16384 64 ./1024 . 8 256/. 2 . 32");
        Twenty48Coach coach = new Twenty48Coach(
                () -> Boards.NETWORK,
                new LazyNetwork<>(() -> fail("the late network was asked")),
                Boards.NO_TABLES,
                Odds.USUAL);
        Map<Direction, Double> values = new NetworkSearch(Boards.NETWORK, Odds.USUAL).values(board, 2, Deadline.NEVER);

        assertThat(coach.hint(board, Lookahead.toDepth(2)).values()).isEqualTo(values);
        NetworkSearch main = new NetworkSearch(Boards.NETWORK, Odds.USUAL);
        assertThat(coach.bestMove(board))
                .isEqualTo(MoveHint.best(main.values(board, main.usualDepth(board), Deadline.NEVER)));
    }
}
