package tilepeg.coach.twenty48.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.twenty48.Boards;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Setup;
import tilepeg.engine.twenty48.Shift;
import tilepeg.engine.twenty48.Spawn;
import tilepeg.engine.twenty48.Twenty48;

class SearchTest {
    @Property(seed = "1")
    void theBitboardPlaysByTheEnginesRules(@ForAll long seed, @ForAll Direction direction) {
        Random random = new Random(seed);
        Board board = Boards.random(random, 4, 1 + random.nextInt(14), random.nextInt(12));
        Shift shift = board.slid(direction).orElse(new Shift(board, 0));

        long slid = Bitboard.slide(Bitboard.of(board), direction.ordinal());

        assertThat(slid).isEqualTo(Bitboard.of(shift.board()));
        assertThat(Bitboard.points(Bitboard.of(board), direction.ordinal())).isEqualTo(shift.points());
        if (shift.board().emptyCells() > 0) {
            assertThat(Bitboard.spawn(slid, new SplitMix64(seed), Odds.USUAL))
                    .isEqualTo(
                            Bitboard.of(shift.board().with(Spawn.on(shift.board(), new SplitMix64(seed), Odds.USUAL))));
        }
    }

    @Property(seed = "2", tries = 25)
    void searchEqualsPlainExpectimax(@ForAll long seed) {
        Board board = Boards.random(new Random(seed), 4, 8, 3);
        NetworkSearch search = new NetworkSearch(Boards.NETWORK, Odds.USUAL);
        for (int depth = 1; depth <= 3; depth++) {
            Map<Direction, Double> values = search.values(board, depth, Deadline.NEVER);

            assertThat(values.keySet()).containsExactlyElementsOf(board.legalMoves());
            for (Direction move : values.keySet()) {
                double plain = plainValue(board, move, depth);
                assertThat(values.get(move)).isCloseTo(plain, within(1e-4 * plain + 1e-9));
            }
        }
    }

    private static double plainValue(Board board, Direction move, int depth) {
        Shift shift = board.slid(move).orElseThrow();
        if (depth == 1) {
            return shift.points() + Boards.value(Boards.NETWORK, Bitboard.of(shift.board()));
        }
        return shift.points()
                + Boards.spawns(shift.board()).entrySet().stream()
                        .mapToDouble(next -> next.getValue()
                                * next.getKey().legalMoves().stream()
                                        .mapToDouble(reply -> plainValue(next.getKey(), reply, depth - 1))
                                        .max()
                                        .orElse(0))
                        .sum();
    }

    @ParameterizedTest
    @CsvSource({"4, 1", "4, 3", "3, 1"})
    void aHintNeverTakesAMoveThatProbablyDiesOverOneThatSurelySurvives(int size, int depth) {
        Random random = new Random(3);
        int tested = 0;
        while (tested < 60) {
            Board board = Boards.random(random, size, 11, 1);
            if (board.emptyCells() > 1) {
                continue;
            }
            Map<Direction, Double> survival = board.legalMoves().stream()
                    .collect(Collectors.toMap(move -> move, move -> plainSurvival(board, move, 4)));
            if (survival.values().stream().anyMatch(chance -> chance > 1 - 1e-9)
                    && survival.values().stream().anyMatch(chance -> chance < 0.5)) {
                tested++;
                MoveHint hint = Boards.COACH.hint(board, Lookahead.toDepth(depth));

                assertThat(survival.get(hint.best().orElseThrow()))
                        .as("%s", board)
                        .isGreaterThanOrEqualTo(0.5);
                survival.forEach(
                        (move, chance) -> assertThat(hint.risks().get(move)).isCloseTo(1 - chance, within(1e-9)));
            }
        }
    }

    private static double plainSurvival(Board board, Direction move, int moves) {
        double chance = 0;
        for (Map.Entry<Board, Double> next :
                Boards.spawns(board.slid(move).orElseThrow().board()).entrySet()) {
            double best = 0;
            for (Direction reply : next.getKey().legalMoves()) {
                best = best > 1 - 1e-12
                        ? best
                        : Math.max(best, moves == 1 ? 1 : plainSurvival(next.getKey(), reply, moves - 1));
            }
            chance += next.getValue() * best;
        }
        return chance;
    }

    @ParameterizedTest
    @CsvSource({
        "131072 131072 . ./. . . ./. . . ./. . . ., false",
        "65536 32768 16384 8192/512 1024 2048 4096/256 128 . ./. . . ., true",
        "32768 32768 . ./. . . ./. . . ./. . . ., false",
        "2 2 ./. . ./. . ., true",
        "32768 16384 4 2/2 2 . ./. . . ./. . . ., false"
    })
    void boardsThatTheNetworkDoesNotKnowGetARoughGuide(String board, boolean rough) {
        MoveHint hint = Boards.COACH.hint(Board.parse(board), Lookahead.USUAL);

        assertThat(hint.precision() == Precision.ROUGH).isEqualTo(rough);
        assertThat(hint.values().keySet())
                .containsExactlyElementsOf(Board.parse(board).legalMoves());
    }

    @ParameterizedTest
    @CsvSource({
        "2 4 16 2/16 32 8 2/32 16 256 16/4 64 4 2, 5",
        "2 4 16 2/16 32 8 2/32 16 256 16/4 64 4 ., 4",
        "2 4 16 2/16 32 8 2/32 16 256 16/4 64 . ., 3"
    })
    void theUsualHintLooksFurtherOnACrampedBoard(String board, int depth) {
        assertThat(Boards.COACH.hint(Board.parse(board), Lookahead.USUAL).depth())
                .isEqualTo(depth);
    }

    @Test
    void theRoughGuideStillFarOutlastsRandomPlay() {
        assertThat(Boards.game(1, 5, 0, 1500)).hasSize(1500);
        assertThat(Boards.game(1, 3, 0, 1500))
                .hasSizeGreaterThan(2 * Boards.game(1, 3, 1, 1500).size());
    }

    @Test
    void selfPlayIsTheEnginesGameAndDoesNotDependOnTheThreads() {
        SelfPlay.Result one = Boards.COACH.play(40, 5, Lookahead.toDepth(1), 1, share -> {});
        SelfPlay.Result three = Boards.COACH.play(40, 5, Lookahead.toDepth(1), 3, share -> {});
        assertThat(three)
                .usingRecursiveComparison()
                .ignoringFields("movesPerSecond")
                .isEqualTo(one);
        assertThat(one.meanScore()).isGreaterThan(80_000);

        NetworkSearch search = new NetworkSearch(Boards.NETWORK, Odds.USUAL);
        Twenty48 game = Twenty48.start(5, 4);
        while (!game.isOver()) {
            game = game.after(Direction.values()[search.best(Bitboard.of(game.board()), 1, Deadline.NEVER)]);
        }
        assertThat(SelfPlay.play(search, 5, Lookahead.toDepth(1)))
                .isEqualTo(new SelfPlay.Ending(game.score(), (int) game.board().largestTile(), game.moves(), 0, 0, 0));
    }

    @Test
    void autoplayIsMeasuredOnTheEnginesOwnGames() {
        Twenty48 game = Twenty48.start(5, 4);
        while (!game.isOver()) {
            game = game.after(game.board().legalMoves().get(0));
        }
        try (WorkerPool workers = new WorkerPool(1)) {
            SelfPlay.Result result =
                    SelfPlay.autoplay(board -> board.legalMoves().get(0), Setup.CLASSIC, 1, 5, workers, share -> {});
            assertThat(result.meanScore()).isEqualTo(game.score());
            assertThat(result.reached()).containsKey(65_536);
            assertThat(result.slowestMillis()).isPresent();
        }
    }
}
