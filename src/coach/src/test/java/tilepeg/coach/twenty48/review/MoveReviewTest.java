package tilepeg.coach.twenty48.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.review.Grade;
import tilepeg.coach.review.Review;
import tilepeg.coach.twenty48.Boards;
import tilepeg.coach.twenty48.search.NetworkSearch;
import tilepeg.coach.twenty48.search.RoughSearch;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;

@Tag("long")
class MoveReviewTest {
    private static Review<MoveVerdict> review(List<SeenMove> steps) {
        try (WorkerPool workers = new WorkerPool(1)) {
            NetworkSearch search = new NetworkSearch(Boards.NETWORK, Odds.USUAL);
            return MoveReview.of(
                    steps,
                    Odds.USUAL,
                    index -> Sounding.of(
                            steps.get(index),
                            NetworkSearch.knows(steps.get(index).before()) ? search : new RoughSearch(Odds.USUAL)),
                    workers,
                    share -> {});
        }
    }

    @Test
    void accuracyRanksPlayers() {
        List<Double> accuracies = Stream.of(1.0, 0.6, 0.3, 0.1, 0.0)
                .map(randomShare -> LongStream.range(0, 2)
                        .mapToDouble(seed ->
                                review(Boards.game(seed, 4, randomShare, 200)).accuracy())
                        .average()
                        .orElseThrow())
                .toList();

        assertThat(accuracies).isSorted().doesNotHaveDuplicates();
        assertThat(accuracies.get(0)).isLessThan(15);
        assertThat(accuracies.get(4)).isGreaterThan(90);
    }

    @Test
    void aLossIsAShareAndOnlyTheBestMoveIsGradedBest() {
        for (long seed = 0; seed < 4; seed++) {
            assertThat(review(Boards.game(seed, 4, 0.7, 300)).verdicts())
                    .isNotEmpty()
                    .allSatisfy(verdict -> {
                        assertThat(verdict.loss()).isBetween(0.0, 1.0);
                        assertThat(verdict.best() == verdict.played()).isEqualTo(verdict.grade() == Grade.BEST);
                    });
        }
    }

    @Test
    void aMoveThatLosesAtOnceIsTheTurningPoint() {
        Board before = Board.parse("8 16 32 8/16 32 64 16/32 8 128 64/64 64 16 .");
        Board hopeless = Board.parse("8 16 32 8/16 32 64 16/64 8 128 64/64 16 32 .");
        Twenty48 lost = Twenty48.start(1, hopeless).after(Direction.RIGHT);
        assertThat(lost.isOver()).isTrue();

        Review<MoveVerdict> review = review(List.of(
                new SeenMove(before, Boards.COACH.bestMove(before).orElseThrow(), hopeless),
                new SeenMove(hopeless, Direction.RIGHT, lost.board())));

        assertThat(review.highlights()).singleElement().satisfies(worst -> {
            assertThat(worst.number()).isEqualTo(2);
            assertThat(worst.grade()).isEqualTo(Grade.BLUNDER);
            assertThat(worst.played()).isEqualTo(Direction.RIGHT);
        });
    }

    /** The move makes the search see the larger boards differently: it halves other tiles, or gives up the network. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "128 64 32 8/4 16 8 2/2 4 . ./. 2 . .",
                "8192 8192 32 8/4 16 8 2/2 4 . ./. 2 . .",
                "16384 16384 32 8/4 16 8 2/2 4 . ./. 2 . .",
                "32768 8192 8192 8/4 16 8 2/2 4 . ./. 2 . .",
                "32768 16384 16384 8/4 16 8 2/2 4 . ./. 2 . ."
            })
    void luckAveragesToNothingOverAllTheTilesThatCouldCome(String tiles) {
        Board board = Board.parse(tiles);
        Map<Board, Double> spawns =
                Boards.spawns(board.slid(Direction.LEFT).orElseThrow().board());
        Map<Board, Double> luck = spawns.keySet().stream()
                .collect(Collectors.toMap(
                        next -> next,
                        next -> review(List.of(new SeenMove(board, Direction.LEFT, next)))
                                .luck()));

        assertThat(spawns.keySet().stream()
                        .mapToDouble(next -> spawns.get(next) * luck.get(next))
                        .sum())
                .isCloseTo(0, within(1e-5));
        assertThat(luck.values()).anyMatch(value -> value > 1e-5);
    }

    @Test
    void aReviewStopsWhenItIsInterrupted() {
        List<SeenMove> steps = Boards.game(1, 4, 1, 50);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> review(steps)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
