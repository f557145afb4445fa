package tilepeg.coach.twenty48;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import tilepeg.coach.review.Crew;
import tilepeg.coach.review.Deadline;
import tilepeg.coach.review.Review;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;

/** Hints and reviews for 2048. It loads the network when it first needs it. Any thread may call, and interrupt to cancel. */
public final class Twenty48Coach {
    static final int DEEPEST = 12;

    /** A move as a player saw it: the board, the direction, and the board after the new tile. */
    public record Step(Board before, Direction move, Board after) {}

    private final FutureTask<Network> loading;
    private final AtomicBoolean started = new AtomicBoolean();
    private final ThreadLocal<NetworkSearch> searches = ThreadLocal.withInitial(() -> new NetworkSearch(network()));

    public Twenty48Coach(Supplier<Network> loader) {
        loading = new FutureTask<>(loader::get);
    }

    public MoveHint hint(Board board, Lookahead lookahead) {
        Search search = searchFor(board);
        MoveHint found = lookahead.search(
                search.usualDepth(board),
                (depth, deadline) -> new MoveHint(
                        search.values(board, depth, deadline), Map.of(), depth, search instanceof RoughSearch));
        Survival survival = new Survival();
        Map<Direction, Double> risks = new EnumMap<>(Direction.class);
        found.values().keySet().forEach(move -> risks.put(move, survival.risk(board, move)));
        return new MoveHint(survival.guard(board, found.values()), risks, found.depth(), found.rough());
    }

    /** The move that the usual hint would give, without the cost of the risks. */
    public Optional<Direction> bestMove(Board board) {
        Search search = searchFor(board);
        return MoveHint.best(
                new Survival().guard(board, search.values(board, search.usualDepth(board), Deadline.NEVER)));
    }

    public Review<Direction> review(List<Step> steps, DoubleConsumer progress) {
        return MoveReview.of(steps, this::searchFor, progress);
    }

    /** Plays whole 4×4 games. At a fixed depth the games depend on the seed alone. */
    public Trial.Result play(int games, long seed, Lookahead lookahead, int threads, DoubleConsumer progress) {
        try (Crew crew = new Crew(threads)) {
            return Trial.play(network(), games, seed, lookahead, crew, progress);
        }
    }

    private Search searchFor(Board board) {
        return NetworkSearch.knows(board) ? searches.get() : new RoughSearch();
    }

    /** Loads on a thread of its own, so that cancelling one hint does not throw the loading away. */
    private Network network() {
        if (!started.getAndSet(true)) {
            Thread loader = new Thread(loading, "weights");
            loader.setDaemon(true);
            loader.start();
        }
        return Crew.await(loading);
    }
}
