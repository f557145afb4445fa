package tilepeg.coach.twenty48.perfect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tilepeg.coach.twenty48.Boards;
import tilepeg.coach.twenty48.Twenty48Coach;
import tilepeg.coach.twenty48.review.MoveVerdict;
import tilepeg.coach.twenty48.review.Reviewer;
import tilepeg.coach.twenty48.review.Story;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.search.Spawns;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Setup;
import tilepeg.engine.twenty48.Shift;
import tilepeg.engine.twenty48.Size;
import tilepeg.engine.twenty48.Twenty48;

class TablesTest {
    private static final Size TINY = new Size(2, 3);

    @TempDir
    Path cache;

    private Tables solved(Size size, Odds odds) {
        Tables tables = new Tables(cache);
        tables.await(size, odds, share -> {});
        return tables;
    }

    private static double best(Tables tables, Board board, Odds odds) {
        return MoveHint.highest(tables.searchFor(board, odds).orElseThrow().usualValues(board));
    }

    private static double fromTheStart(Tables tables, Size size, Odds odds) {
        return Spawns.expect(
                Board.empty(size), odds, first -> Spawns.expect(first, odds, board -> best(tables, board, odds)));
    }

    /** The figures are Galebach's, and those of Yamashita, Kaneko and Nakayashiki. */
    @Test
    @Tag("slow")
    void threeByThreeHasThePublishedOptimumAndFitsItsRoom() throws IOException {
        Tables tables = solved(Size.square(3), Odds.ONE_IN_TEN);

        assertThat(fromTheStart(tables, Size.square(3), Odds.ONE_IN_TEN)).isCloseTo(5468.49, within(0.005));
        assertThat(Files.size(cache.resolve("3x3-fours10.table"))).isLessThan(200_000_000);
        assertThat(positions(Size.square(3))).isEqualTo(48_713_519);
    }

    @Test
    @Tag("long")
    void twoByFourHasThePublishedOptimum() throws IOException {
        Size size = new Size(2, 4);

        assertThat(fromTheStart(solved(size, Odds.ONE_IN_TEN), size, Odds.ONE_IN_TEN))
                .isCloseTo(2642, within(0.5));
        assertThat(positions(size)).isEqualTo(4_980_767);
    }

    /** The boards that a player can face, up to symmetry. */
    private long positions(Size size) throws IOException {
        SmallBoards rules = new SmallBoards(size);
        try (FileChannel channel = FileChannel.open(cache.resolve(size + "-fours10.table"))) {
            List<Layer> layers = new TableFile(channel, "", rules).map();
            long positions = 0;
            KeySet boards = new KeySet();
            for (int sum = 4; sum < rules.sumLimit(); sum += 2) {
                for (int tile = 2; tile <= 4 && tile < sum; tile += 2) {
                    for (int key : layers.get((sum - tile) / 2 - 1).keys()) {
                        long after = rules.board(key, sum - tile);
                        for (long rest = rules.empties(after); rest != 0; rest &= rest - 1) {
                            boards.add(rules.key(rules.canonical(after | Long.lowestOneBit(rest) * (tile / 2))));
                        }
                    }
                }
                positions += boards.drain().length;
            }
            return positions;
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyValueIsThatOfAPlainSearchToTheEnd(Odds odds) {
        Tables tables = solved(TINY, odds);
        Map<Board, Double> points = new HashMap<>();
        Map<Board, Double> chances = new HashMap<>();
        // The second lies on its side, and no game reaches the last two.
        for (String text :
                List.of("2 . ./. . 4", "16 4/8 ./2 2", "64 32 16/2 . 2", "32 32 32/. . .", "64 . ./. . 64")) {
            Board board = Board.parse(text);
            PerfectSearch search = tables.searchFor(board, odds).orElseThrow();
            chances.clear();

            assertThat(search.nextTile(board)).isEqualTo(2 * board.largestTile());
            assertThat(search.usualValues(board))
                    .containsOnlyKeys(board.legalMoves())
                    .allSatisfy((move, value) -> {
                        assertThat(value).isCloseTo(points(board.shift(move), odds, points), within(0.001));
                        assertThat(search.chanceOfNextTile(board, move))
                                .isCloseTo(
                                        chance(board.shift(move).board(), search.nextTile(board), odds, chances),
                                        within(0.001));
                    });
        }
    }

    private static double points(Shift shift, Odds odds, Map<Board, Double> known) {
        if (!known.containsKey(shift.board())) {
            known.put(
                    shift.board(),
                    Spawns.expect(
                            shift.board(),
                            odds,
                            next -> next.legalMoves().stream()
                                    .mapToDouble(move -> points(next.shift(move), odds, known))
                                    .max()
                                    .orElse(0)));
        }
        return shift.points() + known.get(shift.board());
    }

    private static double chance(Board after, long tile, Odds odds, Map<Board, Double> known) {
        if (!known.containsKey(after)) {
            known.put(
                    after,
                    after.largestTile() >= tile
                            ? 1
                            : Spawns.expect(
                                    after,
                                    odds,
                                    next -> next.legalMoves().stream()
                                            .mapToDouble(move ->
                                                    chance(next.shift(move).board(), tile, odds, known))
                                            .max()
                                            .orElse(0)));
        }
        return known.get(after);
    }

    @Test
    void whereNoLargerTileFitsTheNextIsTheLargestThatIsMissing() {
        Board board = Board.parse("128 64 8/2 . 2");

        assertThat(solved(TINY, Odds.USUAL)
                        .searchFor(board, Odds.USUAL)
                        .orElseThrow()
                        .nextTile(board))
                .isEqualTo(32);
        assertThat(solved(TINY, Odds.USUAL).searchFor(Board.parse("256 . ./. . 2"), Odds.USUAL))
                .isEmpty();
    }

    @Test
    void aTableThatIsNotWholeIsMadeAgain() throws IOException {
        solved(TINY, Odds.ONE_IN_TEN);
        solved(TINY, Odds.USUAL);
        Path file = cache.resolve("2x3-fours20.table");
        byte[] whole = Files.readAllBytes(file);
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;

        for (byte[] damaged : List.of(
                flipped,
                new byte[0],
                Arrays.copyOf(whole, whole.length / 2),
                Arrays.copyOf(whole, whole.length + 9),
                new byte[whole.length],
                Files.readAllBytes(cache.resolve("2x3-fours10.table")))) {
            Files.write(file, damaged);
            solved(TINY, Odds.USUAL);

            assertThat(file).hasBinaryContent(whole);
        }
    }

    @Test
    void aWholeTableIsOpenedAtOnceAndLeftAsItIs() throws IOException {
        solved(TINY, Odds.USUAL);
        Path file = Files.setLastModifiedTime(cache.resolve("2x3-fours20.table"), FileTime.fromMillis(0));

        assertThat(new Tables(cache).searchFor(Board.parse("2 ./. ./. 2"), Odds.USUAL))
                .isPresent();
        assertThat(Files.getLastModifiedTime(file).toMillis()).isZero();
    }

    @Test
    void aFolderThatCannotBeWrittenLeavesNoTableAndACause() throws IOException {
        Tables tables = new Tables(Files.createFile(cache.resolve("file")));
        tables.await(TINY, Odds.USUAL, share -> {});

        assertThat(tables.failure(TINY, Odds.USUAL)).isPresent();
        assertThat(tables.progress(TINY, Odds.USUAL)).isEmpty();
        assertThat(tables.searchFor(Board.parse("2 . ./. . 2"), Odds.USUAL)).isEmpty();
    }

    @Test
    void aReviewsCostsAndLuckAddUpToTheScore() {
        Twenty48Coach coach =
                new Twenty48Coach(() -> fail("the network was asked"), Boards.LATE, new Tables(cache), Odds.USUAL);
        Random random = new Random(3);
        List<SeenMove> steps = Boards.game(
                Twenty48.start(3, Setup.of(TINY, Odds.USUAL)), 1000, board -> Boards.anyMove(board, random));

        Story story =
                coach.review(new Reviewer.Request(steps, number -> true, Optional.empty()), outline -> {}, share -> {});

        List<MoveVerdict> verdicts = story.grades().verdicts();
        assertThat(story.isExact()).isTrue();
        assertThat(verdicts.get(0).bestValue()
                        + verdicts.stream()
                                .mapToDouble(verdict ->
                                        verdict.tileGain() - verdict.exactCost().orElseThrow())
                                .sum())
                .isCloseTo(
                        steps.stream()
                                .mapToLong(
                                        step -> step.before().shift(step.move()).points())
                                .sum(),
                        within(0.05));
        assertThat(story.worst().orElseThrow().number())
                .isEqualTo(Collections.max(
                                verdicts,
                                Comparator.comparingDouble(
                                        verdict -> verdict.exactCost().orElseThrow()))
                        .number());
        assertThat(verdicts)
                .allMatch(
                        verdict -> verdict.ranking().move() == verdict.ranking().strongest());
    }
}
