package tilepeg.coach.twenty48;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.review.Review;
import tilepeg.coach.twenty48.danger.Dangers;
import tilepeg.coach.twenty48.danger.NetworkPlayer;
import tilepeg.coach.twenty48.danger.RoughPlayer;
import tilepeg.coach.twenty48.danger.SteadyPlayer;
import tilepeg.coach.twenty48.flaws.Theme;
import tilepeg.coach.twenty48.late.Formation;
import tilepeg.coach.twenty48.late.LateNetwork;
import tilepeg.coach.twenty48.network.Baseline;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.coach.twenty48.review.MoveReview;
import tilepeg.coach.twenty48.review.MoveVerdict;
import tilepeg.coach.twenty48.review.SlipFinder;
import tilepeg.coach.twenty48.review.Story;
import tilepeg.coach.twenty48.review.Storyteller;
import tilepeg.coach.twenty48.search.LateSearch;
import tilepeg.coach.twenty48.search.Lookahead;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.coach.twenty48.search.NetworkSearch;
import tilepeg.coach.twenty48.search.RoughSearch;
import tilepeg.coach.twenty48.search.Search;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.search.SelfPlay;
import tilepeg.coach.twenty48.search.Survival;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;

/** Hints and reviews for 2048 at given odds. Any thread may call, and interrupt to cancel. */
public final class Twenty48Coach {

    /** From this sum of tiles, 16384 is a thousand moves away, and the late network is fetched. */
    private static final int NEARLY_LATE = 14_000;

    private final Supplier<Network> network;
    private final LazyNetwork<LateNetwork> lateNetwork;
    private final Odds odds;
    private final ThreadLocal<NetworkSearch> searches;
    private final ThreadLocal<LateSearch> lateSearches;
    private final ThreadLocal<NetworkPlayer> players;

    /** A network is asked for only when a board needs it. */
    public Twenty48Coach(Supplier<Network> network, LazyNetwork<LateNetwork> lateNetwork, Odds odds) {
        this.lateNetwork = lateNetwork;
        this.network = network;
        this.odds = odds;
        searches = ThreadLocal.withInitial(() -> new NetworkSearch(network.get(), odds));
        lateSearches = ThreadLocal.withInitial(() -> new LateSearch(lateNetwork.get(), searches.get()));
        players = ThreadLocal.withInitial(() -> new NetworkPlayer(searches.get()));
    }

    public MoveHint hint(Board board, Lookahead lookahead) {
        Search search = searchFor(board);
        MoveHint found = lookahead.search(
                search.usualDepth(board),
                (depth, deadline) -> new MoveHint(
                        search.values(board, depth, deadline), Map.of(), depth, search instanceof RoughSearch));
        Survival survival = new Survival(odds);
        Map<Direction, Double> risks = new EnumMap<>(Direction.class);
        found.values().keySet().forEach(move -> risks.put(move, survival.risk(board, move)));
        return new MoveHint(survival.guard(board, found.values()), risks, found.depth(), found.rough());
    }

    /** Autoplay's move: the best at the usual depth. */
    public Optional<Direction> bestMove(Board board) {
        Search search = searchFor(board);
        return bestMove(board, search, search.usualDepth(board));
    }

    public Optional<Direction> bestMove(Board board, int depth) {
        return bestMove(board, searchFor(board), depth);
    }

    /** A board on which to learn a theme. */
    public Optional<Board> boardWithSlip(Theme theme, long seed) {
        return SlipFinder.find(theme, searches.get(), players.get(), seed);
    }

    /** Adds to a hint the dangers of its moves, and reasons. The board must have a move. */
    public MoveAdvice advise(Board board, MoveHint hint) {
        try (WorkerPool workers = WorkerPool.ofAllCores()) {
            return MoveAdvice.of(board, odds, hint, Dangers.of(board, board.legalMoves(), this::playerFor, workers));
        }
    }

    /** Grades each move, which takes about a third of the time, and then measures its danger. */
    public Story review(List<SeenMove> steps, DoubleConsumer progress) {
        try (WorkerPool workers = WorkerPool.ofAllCores()) {
            Review<MoveVerdict> grades =
                    MoveReview.of(steps, this::searchFor, workers, share -> progress.accept(share / 3));
            return Storyteller.tell(grades, this::playerFor, workers, share -> progress.accept((1 + 2 * share) / 3));
        }
    }

    /** Plays whole 4×4 games by the main network alone. At a fixed depth the games depend on the seed alone. */
    public SelfPlay.Result play(int games, long seed, Lookahead lookahead, int threads, DoubleConsumer progress) {
        try (WorkerPool workers = new WorkerPool(threads)) {
            return SelfPlay.play(network.get().spreadOut(), odds, games, seed, lookahead, workers, progress);
        }
    }

    /** Plays whole 4×4 games as autoplay does. */
    public SelfPlay.Result autoplay(int games, long seed, int threads, DoubleConsumer progress) {
        try (WorkerPool workers = new WorkerPool(threads)) {
            // Loaded now, so that the first move is not timed with it.
            Objects.requireNonNull(network.get());
            return SelfPlay.autoplay(this::bestMove, odds, games, seed, workers, progress);
        }
    }

    private SteadyPlayer playerFor(Board board) {
        return NetworkSearch.knows(board) ? players.get() : new RoughPlayer(odds);
    }

    private Optional<Direction> bestMove(Board board, Search search, int depth) {
        Deadline.NEVER.check();
        return MoveHint.best(new Survival(odds).guard(board, search.values(board, depth, Deadline.NEVER)));
    }

    private Search searchFor(Board board) {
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
}
