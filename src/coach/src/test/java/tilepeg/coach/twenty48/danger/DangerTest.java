package tilepeg.coach.twenty48.danger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.Boards;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.coach.twenty48.search.NetworkSearch;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;

class DangerTest {
    private static final Board CRAMPED = Board.parse("4 2 16 ./2 16 32 8/8 4 64 16/512 128 256 64");

    private static Danger closely(Board board, Direction move) {
        return Danger.of(
                board, move, new NetworkPlayer(new NetworkSearch(Boards.NETWORK, Odds.USUAL)), Danger.Look.CLOSE);
    }

    /** The definition, on the engine's own board. */
    private static boolean losesPlainly(Twenty48 start, Random random, NetworkSearch search) {
        Twenty48 game = start;
        for (int move = 0; move < 50 && !game.isOver(); move++) {
            List<Direction> legal = game.board().legalMoves();
            game = game.after(
                    random.nextInt(10) == 0
                            ? legal.get(random.nextInt(legal.size()))
                            : MoveHint.best(search.values(game.board(), 1, Deadline.NEVER))
                                    .orElseThrow());
        }
        return game.isOver();
    }

    @ParameterizedTest
    @EnumSource(names = {"UP", "RIGHT"})
    void playoutsAgreeWithTheDefinition(Direction move) {
        Random random = new Random(1);
        NetworkSearch search = new NetworkSearch(Boards.NETWORK, Odds.USUAL);
        long lost = IntStream.range(0, 4000)
                .filter(seed -> losesPlainly(Twenty48.start(seed, CRAMPED).after(move), random, search))
                .count();

        assertThat(closely(CRAMPED, move).chance()).isCloseTo(lost / 4000.0, within(0.05));
    }

    @Test
    void theSameQuestionGetsTheSameAnswerWhateverWasAskedBefore() {
        NetworkPlayer used = new NetworkPlayer(new NetworkSearch(Boards.NETWORK, Odds.USUAL));
        Danger.of(CRAMPED, Direction.UP, used, Danger.Look.CLOSE);

        assertThat(Danger.of(CRAMPED, Direction.RIGHT, used, Danger.Look.CLOSE))
                .isEqualTo(closely(CRAMPED, Direction.RIGHT));
    }

    @Test
    void aMoveThatLosesAtOnceIsCertainAndAnOpenBoardIsCalm() {
        assertThat(closely(Board.parse("8 16 32 8/16 32 64 16/64 8 128 64/64 16 32 ."), Direction.RIGHT)
                        .chance())
                .isOne();
        assertThat(closely(Board.parse(". . . ./. . . ./. . 2 ./. . . 2"), Direction.LEFT)
                        .chance())
                .isLessThan(0.01);
    }

    @Test
    void theEffectsOfAllTheTilesAverageToNothing() {
        Danger danger = closely(CRAMPED, Direction.RIGHT);

        assertThat(danger.tiles().stream()
                        .mapToDouble(tile -> tile.odds() * danger.effectOf(tile.board()))
                        .sum())
                .isCloseTo(0, within(1e-9));
        assertThat(danger.varianceOfTiles()).isPositive();
    }
}
