package tilepeg.coach.twenty48;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.coach.twenty48.late.LateNetwork;
import tilepeg.coach.twenty48.network.Network;
import tilepeg.coach.twenty48.network.Tuples;
import tilepeg.coach.twenty48.perfect.Tables;
import tilepeg.coach.twenty48.review.Reviewer;
import tilepeg.coach.twenty48.review.Story;
import tilepeg.coach.twenty48.search.MoveHint;
import tilepeg.coach.twenty48.search.NetworkSearch;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.teacher.Plan;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Spawn;
import tilepeg.engine.twenty48.Twenty48;

/** Boards and games for the tests, and the one copy of the network that they share. */
public final class Boards {
    public static final Network NETWORK = Network.shipped();
    public static final LazyNetwork<LateNetwork> LATE = new LazyNetwork<>(LateNetwork::shipped);

    /** A file is in the way of this folder, so every small board is judged roughly, at once. */
    public static final Tables NO_TABLES = new Tables(Path.of("pom.xml", "cache"));

    public static final Twenty48Coach COACH = new Twenty48Coach(() -> NETWORK, LATE, NO_TABLES, Odds.USUAL);

    private Boards() {}

    /** A board with tiles up to a given power of two in random cells, of which about so many are empty. */
    public static Board random(Random random, int size, int largest, int empty) {
        return Board.parse(IntStream.range(0, size)
                .mapToObj(row -> IntStream.range(0, size)
                        .mapToObj(column -> random.nextInt(size * size) < empty
                                ? "."
                                : Integer.toString(2 << random.nextInt(largest)))
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("/")));
    }

    public static float value(Network network, long afterstate) {
        int[] places = new int[Tuples.LOOKUPS];
        Network.list(afterstate, places, 0);
        return Network.value(network.usual(afterstate), network.edge(places, 0));
    }

    /** Every board that a new tile can make, with its chance. */
    public static Map<Board, Double> spawns(Board afterstate) {
        Map<Board, Double> spawns = new HashMap<>();
        for (int index = 0; index < afterstate.emptyCells(); index++) {
            spawns.put(afterstate.with(new Spawn(afterstate.emptyCell(index), 2)), 0.8 / afterstate.emptyCells());
            spawns.put(afterstate.with(new Spawn(afterstate.emptyCell(index), 4)), 0.2 / afterstate.emptyCells());
        }
        return spawns;
    }

    /** A game by a player who follows the coach, except for a share of random moves. */
    public static List<SeenMove> game(long seed, int size, double randomShare, int mostMoves) {
        return game(Twenty48.start(seed, size), randomShare, mostMoves);
    }

    public static List<SeenMove> game(Twenty48 start, double randomShare, int mostMoves) {
        Random random = new Random(start.seed());
        return game(
                start,
                mostMoves,
                board -> random.nextDouble() < randomShare
                        ? anyMove(board, random)
                        : COACH.bestMove(board).orElseThrow());
    }

    /** A whole game by the player of a level. */
    public static List<SeenMove> game(long seed, Level level) {
        SplitMix64 slips = new SplitMix64(seed);
        Random random = new Random(seed);
        NetworkSearch search = new NetworkSearch(NETWORK, Odds.USUAL);
        return game(
                Twenty48.start(seed, 4),
                Integer.MAX_VALUE,
                board -> level.slips(slips)
                        ? anyMove(board, random)
                        : MoveHint.best(search.values(board, 1, Deadline.NEVER)).orElseThrow());
    }

    public static Direction anyMove(Board board, Random random) {
        return board.legalMoves().get(random.nextInt(board.legalMoves().size()));
    }

    public static Ranking rank(Board board) {
        return COACH.teacher().rank(board, Plan.of(board));
    }

    public static Story review(List<SeenMove> steps) {
        return COACH.review(new Reviewer.Request(steps, number -> true, Optional.empty()), outline -> {}, share -> {});
    }

    public static List<SeenMove> game(Twenty48 start, int mostMoves, Function<Board, Direction> player) {
        List<SeenMove> steps = new ArrayList<>();
        for (Twenty48 game = start; !game.isOver() && steps.size() < mostMoves; ) {
            Board board = game.board();
            Direction move = player.apply(board);
            game = game.after(move);
            steps.add(new SeenMove(board, move, game.board()));
        }
        return steps;
    }
}
