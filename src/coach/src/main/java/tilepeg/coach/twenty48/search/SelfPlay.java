package tilepeg.coach.twenty48.search;

import java.util.List;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Setup;
import tilepeg.engine.twenty48.Shift;
import tilepeg.engine.twenty48.Spawn;

/** Plays whole games by search alone, to measure it. Game n is the one that the engine plays from the seed plus n. */
public final class SelfPlay {
    /**
     * How the games went.
     *
     * @param standardError of the mean score
     * @param reached for each tile from the goal up, the share of the games that made it
     * @param movesPerSecond of all threads together
     * @param slowestMillis the longest search, if moves were timed
     * @param inCorner the share of the boards from 64 to 2048 that had their largest tile in a corner, if that was counted
     */
    public record Result(
            int games,
            double meanScore,
            double standardError,
            SortedMap<Integer, Double> reached,
            double movesPerSecond,
            OptionalDouble slowestMillis,
            OptionalDouble inCorner) {}

    /** How one game ended. */
    record Ending(long score, int largestTile, int moves, long slowestNanos, int middleBoards, int inCorner) {}

    private static final int MOST_GAMES = 1_000_000;
    private static final int FIRST_TILE_TO_KEEP = 64;
    private static final int FIRST_TILE_SHOWN = 2048;
    private static final int LARGEST_IN_A_BITBOARD = 1 << Bitboard.LARGEST_EXPONENT;

    private SelfPlay() {}

    /** Shares the games out among the workers. */
    public static Result play(
            Network network,
            Odds odds,
            int games,
            long seed,
            Lookahead lookahead,
            WorkerPool workers,
            DoubleConsumer progress) {

        List<NetworkSearch> searches = Stream.generate(() -> new NetworkSearch(network, odds))
                .limit(workers.size())
                .toList();
        return measure(
                games,
                (worker, game) -> play(searches.get(worker), seed + game, lookahead),
                FIRST_TILE_SHOWN,
                LARGEST_IN_A_BITBOARD,
                workers,
                progress);
    }

    /** The same on the engine's own boards, which go on past 32768, with each move timed. */
    public static Result autoplay(
            Function<Board, Direction> coach,
            Setup setup,
            int games,
            long seed,
            WorkerPool workers,
            DoubleConsumer progress) {
        return measure(
                games,
                (worker, game) -> autoplay(coach, setup, seed + game),
                (int) setup.goal(),
                setup.size().cells() < Bitboard.CELLS ? 2 << setup.size().cells() : 2 * LARGEST_IN_A_BITBOARD,
                workers,
                progress);
    }

    private static Result measure(
            int games,
            BiFunction<Integer, Integer, Ending> player,
            int firstTileShown,
            int lastTileShown,
            WorkerPool workers,
            DoubleConsumer progress) {
        if (games < 1 || games > MOST_GAMES) {
            throw new BadInputException("bench.games", MOST_GAMES, games);
        }
        Ending[] endings = new Ending[games];
        long start = System.nanoTime();
        workers.share(games, (worker, game) -> {
            endings[game] = player.apply(worker, game);
            progress.accept((game + 1.0) / games);
        });
        double seconds = (System.nanoTime() - start) / 1e9;
        double mean = Stream.of(endings).mapToLong(Ending::score).average().orElseThrow();
        double variance = Stream.of(endings)
                        .mapToDouble(ending -> Math.pow(ending.score - mean, 2))
                        .sum()
                / Math.max(1, games - 1);
        SortedMap<Integer, Double> reached = new TreeMap<>();
        IntStream.iterate(firstTileShown, tile -> tile <= lastTileShown, tile -> 2 * tile)
                .forEach(tile -> reached.put(
                        tile,
                        Stream.of(endings)
                                        .filter(ending -> ending.largestTile >= tile)
                                        .count()
                                / (double) games));
        long middleBoards = Stream.of(endings).mapToLong(Ending::middleBoards).sum();
        return new Result(
                games,
                mean,
                Math.sqrt(variance / games),
                reached,
                Stream.of(endings).mapToLong(Ending::moves).sum() / seconds,
                Stream.of(endings)
                        .mapToDouble(ending -> ending.slowestNanos / 1e6)
                        .filter(millis -> millis > 0)
                        .max(),
                middleBoards == 0
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(
                                Stream.of(endings).mapToDouble(Ending::inCorner).sum() / middleBoards));
    }

    static Ending play(NetworkSearch search, long seed, Lookahead lookahead) {
        long board = Bitboard.start(SplitMix64.forStep(seed, 0), search.odds());
        long score = 0;
        int moves = 0;
        for (int move = choose(search, board, lookahead); move >= 0; move = choose(search, board, lookahead)) {
            score += Bitboard.points(board, move);
            board = Bitboard.spawn(Bitboard.slide(board, move), SplitMix64.forStep(seed, ++moves), search.odds());
        }
        return new Ending(score, Integer.highestOneBit(Bitboard.tiles(board)), moves, 0, 0, 0);
    }

    private static Ending autoplay(Function<Board, Direction> coach, Setup setup, long seed) {
        Odds odds = setup.odds();
        SplitMix64 first = SplitMix64.forStep(seed, 0);
        Board board = withNewTile(withNewTile(Board.empty(setup.size()), first, odds), first, odds);
        long score = 0;
        int moves = 0;
        long slowest = 0;
        int middleBoards = 0;
        int inCorner = 0;
        while (board.hasMove()) {
            if (board.largestTile() >= FIRST_TILE_TO_KEEP && board.largestTile() <= FIRST_TILE_SHOWN) {
                middleBoards++;
                inCorner += board.heldCorners().isEmpty() ? 0 : 1;
            }
            long asked = System.nanoTime();
            Direction move = coach.apply(board);
            slowest = Math.max(slowest, System.nanoTime() - asked);
            Shift shift = board.shift(move);
            score += shift.points();
            board = withNewTile(shift.board(), SplitMix64.forStep(seed, ++moves), odds);
        }
        return new Ending(score, (int) board.largestTile(), moves, slowest, middleBoards, inCorner);
    }

    private static Board withNewTile(Board board, SplitMix64 random, Odds odds) {
        return board.with(Spawn.on(board, random, odds));
    }

    private static int choose(NetworkSearch search, long board, Lookahead lookahead) {
        return lookahead.search(NetworkSearch.USUAL_DEPTH, (depth, deadline) -> search.best(board, depth, deadline));
    }
}
