package tilepeg.coach.twenty48.search;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Odds;

/** Plays whole games by search alone, to measure it. Game n is the one that the engine plays from the seed plus n. */
public final class SelfPlay {
    /**
     * How the games went.
     *
     * @param standardError of the mean score
     * @param reached for each tile from 2048 up, the share of the games that made it
     * @param movesPerSecond of all threads together
     */
    public record Result(
            int games,
            double meanScore,
            double standardError,
            SortedMap<Integer, Double> reached,
            double movesPerSecond) {}

    /** How one game ended. */
    record Ending(long score, int largestTile, int moves) {}

    private static final int MOST_GAMES = 1_000_000;
    private static final int FIRST_TILE_SHOWN = 2048;
    private static final int LAST_TILE_SHOWN = 1 << Bitboard.LARGEST_EXPONENT;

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
        if (games < 1 || games > MOST_GAMES) {
            throw new BadInputException("bench.games", MOST_GAMES, games);
        }
        List<NetworkSearch> searches = Stream.generate(() -> new NetworkSearch(network, odds))
                .limit(workers.size())
                .toList();
        Ending[] endings = new Ending[games];
        long start = System.nanoTime();
        workers.share(games, (worker, game) -> {
            endings[game] = play(searches.get(worker), seed + game, lookahead);
            progress.accept((game + 1.0) / games);
        });
        double seconds = (System.nanoTime() - start) / 1e9;
        double mean = Stream.of(endings).mapToLong(Ending::score).average().orElseThrow();
        double variance = Stream.of(endings)
                        .mapToDouble(ending -> Math.pow(ending.score - mean, 2))
                        .sum()
                / Math.max(1, games - 1);
        SortedMap<Integer, Double> reached = new TreeMap<>();
        IntStream.iterate(FIRST_TILE_SHOWN, tile -> tile <= LAST_TILE_SHOWN, tile -> 2 * tile)
                .forEach(tile -> reached.put(
                        tile,
                        Stream.of(endings)
                                        .filter(ending -> ending.largestTile >= tile)
                                        .count()
                                / (double) games));
        return new Result(
                games,
                mean,
                Math.sqrt(variance / games),
                reached,
                Stream.of(endings).mapToLong(Ending::moves).sum() / seconds);
    }

    static Ending play(NetworkSearch search, long seed, Lookahead lookahead) {
        long board = Bitboard.start(SplitMix64.forStep(seed, 0), search.odds());
        long score = 0;
        int moves = 0;
        for (int move = choose(search, board, lookahead); move >= 0; move = choose(search, board, lookahead)) {
            score += Bitboard.points(board, move);
            board = Bitboard.spawn(Bitboard.slide(board, move), SplitMix64.forStep(seed, ++moves), search.odds());
        }
        return new Ending(score, Integer.highestOneBit(Bitboard.tiles(board)), moves);
    }

    private static int choose(NetworkSearch search, long board, Lookahead lookahead) {
        return lookahead.search(NetworkSearch.USUAL_DEPTH, (depth, deadline) -> search.best(board, depth, deadline));
    }
}
