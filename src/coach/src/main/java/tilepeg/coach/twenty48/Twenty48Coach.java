package tilepeg.coach.twenty48;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.twenty48.danger.Dangers;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.danger.TileChances;
import tilepeg.coach.twenty48.late.LateNetwork;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.coach.twenty48.perfect.Tables;
import tilepeg.coach.twenty48.review.ReviewStore;
import tilepeg.coach.twenty48.review.Reviewer;
import tilepeg.coach.twenty48.review.Story;
import tilepeg.coach.twenty48.search.Lookahead;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.coach.twenty48.search.Search;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.search.SelfPlay;
import tilepeg.coach.twenty48.search.Survival;
import tilepeg.coach.twenty48.teacher.Explanation;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.coach.twenty48.teacher.Teacher;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Setup;
import tilepeg.engine.twenty48.Size;

/** Hints and reviews for 2048 at given odds. Any thread may call, and interrupt to cancel. */
public final class Twenty48Coach {

    private static final int MOVES_TO_FOLLOW = 3;

    /** Of the time of a review that must wait for a table. */
    private static final double SOLVING_SHARE = 0.9;

    /** About a million moves. */
    private static final long STORED_REVIEW_BYTES = 50_000_000;

    private final Supplier<Network> network;

    private final Tables tables;
    private final Odds odds;

    private final Evaluators evaluators;
    private final Teacher teacher;
    private final Reviewer reviewer;

    /** A network is asked for only when a board needs it. */
    public Twenty48Coach(Supplier<Network> network, LazyNetwork<LateNetwork> lateNetwork, Tables tables, Odds odds) {
        this.tables = tables;

        this.network = network;
        this.odds = odds;
        evaluators = new Evaluators(network, lateNetwork, tables, odds);
        teacher = new Teacher(evaluators::searchFor);
        reviewer = new Reviewer(
                odds,
                evaluators::searchFor,
                evaluators::playersAt,
                new ReviewStore(tables.folder().resolve("reviews"), STORED_REVIEW_BYTES));
    }

    public MoveHint hint(Board board, Lookahead lookahead) {
        Search search = evaluators.searchFor(board);
        MoveHint found = lookahead.search(
                search.usualDepth(board),
                (depth, deadline) ->
                        new MoveHint(search.values(board, depth, deadline), Map.of(), depth, search.precision()));
        Survival survival = new Survival(odds);
        Map<Direction, Double> risks = new EnumMap<>(Direction.class);
        found.values().keySet().forEach(move -> risks.put(move, survival.risk(board, move)));
        return new MoveHint(search.guarded(board, found.values()), risks, found.depth(), found.precision());
    }

    /** The strongest move: the best at the usual depth, or from 8192 on that of a deeper search. */
    public Optional<Direction> bestMove(Board board) {
        Deadline.throwIfCancelled();
        return evaluators.strongest(board);
    }

    /** Slow: up to a few seconds. The board must have a move. */
    public Optional<TileChances> tileChances(Board board) {
        try (WorkerPool workers = WorkerPool.ofAllCores()) {
            return evaluators.tileChances(board, workers);
        }
    }

    public Tables tables() {
        return tables;
    }

    public Odds odds() {
        return odds;
    }

    public Teacher teacher() {
        return teacher;
    }

    /** The teacher's move among a hint's values. The board must have a move. */
    public Explanation explain(Board board, Plan plan, MoveHint hint) {
        return Explanation.of(Ranking.of(board, odds, plan, hint.values(), hint.precision()));
    }

    /** The player of a level, who moves by the seed wherever they slip. It belongs to the thread that asks. */
    public Function<Board, Direction> playerAt(Level level, long seed) {
        SplitMix64 random = new SplitMix64(seed);
        return board -> {
            Deadline.throwIfCancelled();
            List<Direction> legal = board.legalMoves();
            return level.slips(random)
                    ? legal.get(random.nextInt(legal.size()))
                    : MoveHint.best(evaluators.searchFor(board).values(board, 1, Deadline.NEVER))
                            .orElseThrow();
        };
    }

    /** Adds to the teacher's move the dangers and flaws of the others, and the moves that would follow. */
    public MoveAdvice advise(Explanation advised, Level level) {
        return MoveAdvice.of(
                advised, level, dangers(advised.ranking().board(), level), teacher.lineAfter(advised, MOVES_TO_FOLLOW));
    }

    /** The same with no dangers, which take the longest, for where none are shown. */
    public MoveAdvice advise(Explanation advised) {
        return MoveAdvice.of(advised, Level.STEADY, new Dangers(Map.of()), teacher.lineAfter(advised, MOVES_TO_FOLLOW));
    }

    /** Those of all the legal moves. */
    public Dangers dangers(Board board, Level level) {
        try (WorkerPool workers = WorkerPool.ofAllCores()) {
            return Dangers.of(board, board.legalMoves(), evaluators.playersAt(level), workers);
        }
    }

    /** The level that some moves show. */
    public Level levelOf(List<SeenMove> steps) {
        return reviewer.levelOf(steps);
    }

    /** Grades each move, hands over that outline, and then measures the dangers. It first waits for a small board's table. */
    public Story review(Reviewer.Request game, Consumer<Story> outlined, DoubleConsumer overall) {
        DoubleAccumulator waited = new DoubleAccumulator(Math::max, 0);
        tables.await(game.steps().get(0).before().size(), odds, share -> {
            waited.accumulate(share * SOLVING_SHARE);
            overall.accept(waited.get());
        });
        return reviewer.review(game, outlined, share -> overall.accept(waited.get() + (1 - waited.get()) * share));
    }

    /** Plays whole 4×4 games by the main network alone. At a fixed depth the games depend on the seed alone. */
    public SelfPlay.Result play(int games, long seed, Lookahead lookahead, int threads, DoubleConsumer progress) {
        try (WorkerPool workers = new WorkerPool(threads)) {
            return SelfPlay.play(network.get(), odds, games, seed, lookahead, workers, progress);
        }
    }

    /** Plays whole games by the strongest move at a lookahead, or by the teacher's on the board alone. */
    public SelfPlay.Result autoplay(
            Size size, Optional<Lookahead> strongest, int games, long seed, int threads, DoubleConsumer progress) {
        try (WorkerPool workers = new WorkerPool(threads)) {
            if (size.equals(Size.CLASSIC)) {
                // Loaded now, so that the first move is not timed with it.
                Objects.requireNonNull(network.get());
            }
            Function<Board, Direction> player = board -> strongest.isEmpty()
                    ? teacher.rank(board, Plan.of(board)).move()
                    : (strongest.get().equals(Lookahead.USUAL)
                                    ? bestMove(board)
                                    : hint(board, strongest.get()).best())
                            .orElseThrow();
            return SelfPlay.autoplay(player, Setup.of(size, odds), games, seed, workers, progress);
        }
    }
}
