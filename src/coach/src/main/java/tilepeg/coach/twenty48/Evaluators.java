package tilepeg.coach.twenty48;

import java.util.function.Function;
import java.util.function.Supplier;
import tilepeg.coach.twenty48.danger.FalliblePlayer;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.danger.NetworkPlayer;
import tilepeg.coach.twenty48.danger.RoughPlayer;
import tilepeg.coach.twenty48.late.Formation;
import tilepeg.coach.twenty48.late.LateNetwork;
import tilepeg.coach.twenty48.network.Baseline;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.coach.twenty48.search.LateSearch;
import tilepeg.coach.twenty48.search.NetworkSearch;
import tilepeg.coach.twenty48.search.RoughSearch;
import tilepeg.coach.twenty48.search.Search;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Odds;

/** The one place that chooses what judges a board: the main network, the late one, or the rough measure. Any thread may call. */
final class Evaluators {
    /** From this sum of tiles, 16384 is a thousand moves away, and the late network is fetched. */
    private static final int NEARLY_LATE = 14_000;

    private final LazyNetwork<LateNetwork> lateNetwork;
    private final Odds odds;
    private final ThreadLocal<NetworkSearch> searches;
    private final ThreadLocal<LateSearch> lateSearches;
    private final ThreadLocal<NetworkPlayer> players;

    /** A network is asked for only when a board needs it. */
    Evaluators(Supplier<Network> network, LazyNetwork<LateNetwork> lateNetwork, Odds odds) {
        this.lateNetwork = lateNetwork;
        this.odds = odds;
        searches = ThreadLocal.withInitial(() -> new NetworkSearch(network.get(), odds));
        lateSearches = ThreadLocal.withInitial(() -> new LateSearch(lateNetwork.get(), searches.get()));
        players = ThreadLocal.withInitial(() -> new NetworkPlayer(searches.get()));
    }

    Search searchFor(Board board) {
        if (LateSearch.isAtHomeOn(board)) {
            return lateSearches.get();
        }
        if (!NetworkSearch.knows(board)) {
            return new RoughSearch(odds);
        }
        if (board.largestTile() < 1 << Formation.LARGEST && Baseline.sum(Bitboard.of(board)) >= NEARLY_LATE) {
            lateNetwork.start();
        }
        return searches.get();
    }

    /** Gives a player that belongs to the thread that asks. */
    Function<Board, FalliblePlayer> playersAt(Level level) {
        return board -> NetworkSearch.knows(board) ? players.get().at(level) : new RoughPlayer(odds, level);
    }
}
