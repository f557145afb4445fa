package tilepeg.coach.twenty48;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.twenty48.danger.FalliblePlayer;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.danger.NetworkPlayer;
import tilepeg.coach.twenty48.danger.RoughPlayer;
import tilepeg.coach.twenty48.danger.SolvedPlayer;
import tilepeg.coach.twenty48.danger.TileBuilder;
import tilepeg.coach.twenty48.danger.TileChances;
import tilepeg.coach.twenty48.late.LateNetwork;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.coach.twenty48.perfect.Tables;
import tilepeg.coach.twenty48.search.LatePlayer;
import tilepeg.coach.twenty48.search.LateSearch;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.coach.twenty48.search.NetworkSearch;
import tilepeg.coach.twenty48.search.RoughSearch;
import tilepeg.coach.twenty48.search.Search;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Size;

/** The one place that chooses what judges a board: the main network, the late one, a table, or the rough measure. Any thread may call. */
final class Evaluators {
    /** From these sums of tiles, the late network will soon be needed: by the strongest play, and by a hint. */
    private static final int NEARLY_8192 = 6000;

    private static final int NEARLY_16384 = 14_000;

    private final LazyNetwork<LateNetwork> lateNetwork;
    private final Tables tables;
    private final Odds odds;
    private final ThreadLocal<NetworkSearch> searches;
    private final ThreadLocal<LateSearch> lateSearches;
    private final ThreadLocal<LatePlayer> latePlayers;
    private final ThreadLocal<NetworkPlayer> players;

    /** A network is asked for only when a board needs it. */
    Evaluators(Supplier<Network> network, LazyNetwork<LateNetwork> lateNetwork, Tables tables, Odds odds) {
        this.tables = tables;
        this.lateNetwork = lateNetwork;
        this.odds = odds;
        searches = ThreadLocal.withInitial(() -> new NetworkSearch(network.get(), odds));
        lateSearches = ThreadLocal.withInitial(() -> new LateSearch(lateNetwork.get(), searches.get()));
        latePlayers = ThreadLocal.withInitial(() -> new LatePlayer(lateNetwork.get(), odds));
        players = ThreadLocal.withInitial(() -> new NetworkPlayer(searches.get()));
    }

    Search searchFor(Board board) {
        if (LateSearch.isAtHomeOn(board)) {
            return lateSearches.get();
        }
        if (!NetworkSearch.knows(board)) {
            return tables.searchFor(board, odds).<Search>map(exact -> exact).orElse(new RoughSearch(odds));
        }
        fetchLateFrom(NEARLY_16384, board);
        return searches.get();
    }

    /** Nothing if the board has no move. */
    Optional<Direction> strongest(Board board) {
        if (LatePlayer.takesOn(board)) {
            return latePlayers.get().move(board);
        }
        fetchLateFrom(NEARLY_8192, board);
        return MoveHint.best(searchFor(board).usualValues(board));
    }

    /** Gives a player that belongs to the thread that asks. */
    Function<Board, FalliblePlayer> playersAt(Level level) {
        return board -> tables.searchFor(board, odds)
                .<FalliblePlayer>map(exact -> new SolvedPlayer(exact, level))
                .orElseGet(() -> builder(board, level));
    }

    /** Nothing where the tiles have outgrown the network's boards. */
    Optional<TileChances> tileChances(Board board, WorkerPool workers) {
        long largest = 1L << Bitboard.LARGEST_EXPONENT;
        if (NetworkSearch.knows(board)
                && (board.sumFrom(largest) > largest || TileChances.nextLargeTile(board) > largest)) {
            return Optional.empty();
        }
        return Optional.of(tables.searchFor(board, odds)
                .map(exact -> TileChances.exact(board, exact))
                .orElseGet(() -> TileChances.playedOut(board, () -> builder(board, Level.EXPERT), workers)));
    }

    private void fetchLateFrom(int sum, Board board) {
        if (board.size().equals(Size.CLASSIC) && board.largestTile() < sum && board.sumFrom(0) >= sum) {
            lateNetwork.start();
        }
    }

    private TileBuilder builder(Board board, Level level) {
        return NetworkSearch.knows(board) ? players.get().at(level) : new RoughPlayer(odds, level);
    }
}
