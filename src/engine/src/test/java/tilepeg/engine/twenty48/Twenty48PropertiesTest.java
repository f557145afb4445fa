package tilepeg.engine.twenty48;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import tilepeg.engine.game.History;

class Twenty48PropertiesTest {
    @Provide
    Arbitrary<Board> boards() {
        return Arbitraries.integers()
                .between(3, 8)
                .flatMap(size -> Arbitraries.bytes()
                        .between((byte) 0, (byte) 4)
                        .array(byte[].class)
                        .ofSize(size * size)
                        .map(cells -> new Board(Size.square(size), cells)));
    }

    @Property(seed = "1")
    void aSlideKeepsTheSum(@ForAll("boards") Board board, @ForAll Direction direction) {
        assertThat(sum(slid(board, direction))).isEqualTo(sum(board));
    }

    @Property(seed = "2")
    void theFourDirectionsMirrorEachOther(@ForAll("boards") Board board) {
        Board turned = board;
        Board expected = slid(board, Direction.LEFT);
        for (Direction direction : List.of(Direction.UP, Direction.RIGHT, Direction.DOWN)) {
            turned = turnedClockwise(turned);
            expected = turnedClockwise(expected);
            assertThat(slid(turned, direction)).isEqualTo(expected);
        }
    }

    @Property(seed = "3")
    void aBoardSurvivesBeingWrittenDown(@ForAll("boards") Board board) {
        assertThat(Board.parse(board.toString())).isEqualTo(board);
    }

    @Property(seed = "4", tries = 200)
    void replayGivesTheSameGame(@ForAll long seed, @ForAll List<Direction> keys) {
        History<Twenty48, Direction> game = History.from(Twenty48.start(seed, 4));
        for (Direction key : keys) {
            game = game.position().board().canSlide(key) ? game.play(key) : game;
        }

        Twenty48 replayed = Twenty48.start(seed, 4);
        for (Direction move : game.movesFrom(0)) {
            replayed = replayed.after(move);
        }
        assertThat(replayed).isEqualTo(game.position());
    }

    @Property(seed = "5", tries = 5)
    void theFirstTwoTilesFallEvenlyAndOneInFiveIsAFour(@ForAll long firstSeed) {
        int games = 20_000;
        int fours = 0;
        int[] hits = new int[16];
        for (int game = 0; game < games; game++) {
            Board board = Twenty48.start(firstSeed + game, 4).board();
            for (int cell = 0; cell < 16; cell++) {
                hits[cell] += board.value(cell / 4, cell % 4) > 0 ? 1 : 0;
                fours += board.value(cell / 4, cell % 4) == 4 ? 1 : 0;
            }
        }
        assertThat(IntStream.of(hits).sum()).isEqualTo(2 * games);
        assertThat(IntStream.of(hits)).allSatisfy(count -> assertThat(count).isBetween(2300, 2700));
        assertThat(fours / (2.0 * games)).isCloseTo(0.2, within(0.01));
    }

    @Property(seed = "6", tries = 5)
    void oneLaterTileInFiveIsAFour(@ForAll long seed) {
        int moves = 20_000;
        Board board = Board.parse(". 2 ./. . ./. . .");
        long fours = IntStream.range(0, moves)
                .mapToObj(
                        move -> new Twenty48(new Deal(seed, Odds.USUAL), board, 2048, 0, move, -1).turn(Direction.LEFT))
                .filter(turn -> turn.spawn().value() == 4)
                .count();
        assertThat(fours / (double) moves).isCloseTo(0.2, within(0.012));
    }

    private static Board slid(Board board, Direction direction) {
        return board.slid(direction).map(Shift::board).orElse(board);
    }

    private static long sum(Board board) {
        int size = board.size().rows();
        return IntStream.range(0, size * size)
                .mapToLong(cell -> board.value(cell / size, cell % size))
                .sum();
    }

    private static Board turnedClockwise(Board board) {
        int size = board.size().rows();
        byte[] cells = new byte[size * size];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (byte) board.exponent(size - 1 - cell % size, cell / size);
        }
        return new Board(Size.square(size), cells);
    }
}
