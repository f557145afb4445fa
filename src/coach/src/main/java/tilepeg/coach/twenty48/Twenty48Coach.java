package tilepeg.coach.twenty48;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.coach.review.Review;
import tilepeg.coach.twenty48.danger.Dangers;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.late.LateNetwork;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.coach.twenty48.review.MoveReview;
import tilepeg.coach.twenty48.review.MoveVerdict;
import tilepeg.coach.twenty48.review.Story;
import tilepeg.coach.twenty48.review.Storyteller;
import tilepeg.coach.twenty48.search.Lookahead;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.coach.twenty48.search.Search;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.search.SelfPlay;
import tilepeg.coach.twenty48.search.Survival;
import tilepeg.coach.twenty48.skills.Style;
import tilepeg.coach.twenty48.teacher.Explanation;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.coach.twenty48.teacher.Teacher;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;

/** Hints and reviews for 2048 at given odds. Any thread may call, and interrupt to cancel. */
public final class Twenty48Coach {

    private static final int MOVES_TO_FOLLOW = 3;

    private final Supplier<Network> network;

    private final Odds odds;

    private final Evaluators evaluators;
    private final Teacher teacher;

    /** A network is asked for only when a board needs it. */
    public Twenty48Coach(Supplier<Network> network, LazyNetwork<LateNetwork> lateNetwork, Odds odds) {

        this.network = network;
        this.odds = odds;
        evaluators = new Evaluators(network, lateNetwork, odds);
        teacher = new Teacher(evaluators::searchFor);
    }

    public MoveHint hint(Board board, Lookahead lookahead) {
        Search search = evaluators.searchFor(board);
        MoveHint found = lookahead.search(
                search.usualDepth(board),
                (depth, deadline) ->
                        new MoveHint(search.values(board, depth, deadline), Map.of(), depth, search.isRough()));
        Survival survival = new Survival(odds);
        Map<Direction, Double> risks = new EnumMap<>(Direction.class);
        found.values().keySet().forEach(move -> risks.put(move, survival.risk(board, move)));
        return new MoveHint(survival.guard(board, found.values()), risks, found.depth(), found.rough());
    }

    /** The strongest move: the best at the usual depth. */
    public Optional<Direction> bestMove(Board board) {
        Deadline.throwIfCancelled();
        Search search = evaluators.searchFor(board);
        return MoveHint.best(
                new Survival(odds).guard(board, search.values(board, search.usualDepth(board), Deadline.NEVER)));
    }

    public Teacher teacher() {
        return teacher;
    }

    /** The teacher's move among a hint's values. The board must have a move. */
    public Explanation explain(Board board, Plan plan, MoveHint hint) {
        return Explanation.of(Ranking.of(board, odds, plan, hint.values()));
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

    /** Those of all the legal moves. */
    public Dangers dangers(Board board, Level level) {
        try (WorkerPool workers = WorkerPool.ofAllCores()) {
            return Dangers.of(board, board.legalMoves(), evaluators.playersAt(level), workers);
        }
    }

    /** The level that some moves show. */
    public Level levelOf(List<SeenMove> steps) {
        try (WorkerPool workers = WorkerPool.ofAllCores()) {
            return MoveReview.levelOf(MoveReview.of(steps, evaluators::searchFor, workers, share -> {})
                    .verdicts());
        }
    }

    /**
     * Grades each move, which takes about a third of the time, and then measures its danger.
     *
     * @param isPlayers whether the player made the move with a number, and not autoplay
     * @param given the level of the dangers, if it is not to be the game's own
     */
    public Story review(List<SeenMove> steps, IntPredicate isPlayers, Optional<Level> given, DoubleConsumer progress) {
        try (WorkerPool workers = WorkerPool.ofAllCores()) {
            Review<MoveVerdict> grades =
                    MoveReview.of(steps, evaluators::searchFor, workers, share -> progress.accept(share / 3));
            Level level = given.orElseGet(() -> MoveReview.levelOf(grades.verdicts()));
            Style style = MoveReview.styleOf(grades.verdicts(), isPlayers);
            return Storyteller.tell(
                    style.kind() == Style.Kind.AIMLESS ? MoveReview.under(Plan.FIRST, grades) : grades,
                    style,
                    level,
                    evaluators.playersAt(level),
                    workers,
                    share -> progress.accept((1 + 2 * share) / 3));
        }
    }

    /** Plays whole 4×4 games by the main network alone. At a fixed depth the games depend on the seed alone. */
    public SelfPlay.Result play(int games, long seed, Lookahead lookahead, int threads, DoubleConsumer progress) {
        try (WorkerPool workers = new WorkerPool(threads)) {
            return SelfPlay.play(network.get().spreadOut(), odds, games, seed, lookahead, workers, progress);
        }
    }

    /** Plays whole 4×4 games by the strongest move, or by the teacher's on the board alone. */
    public SelfPlay.Result autoplay(boolean asTaught, int games, long seed, int threads, DoubleConsumer progress) {
        try (WorkerPool workers = new WorkerPool(threads)) {
            // Loaded now, so that the first move is not timed with it.
            Objects.requireNonNull(network.get());
            Function<Board, Direction> player = board -> asTaught
                    ? teacher.rank(board, Plan.of(board)).move()
                    : bestMove(board).orElseThrow();
            return SelfPlay.autoplay(player, odds, games, seed, workers, progress);
        }
    }
}
