package tilepeg.coach.twenty48.danger;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import tilepeg.coach.concurrent.WorkerPool;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;

/** The dangers of some of the moves on a board, looked at closely. */
public record Dangers(Map<Direction, Danger> moves) {
    /** Moves this close to the safest are about as safe. */
    public static final double AS_SAFE = 0.04;

    /** Shares the moves out among the workers. The source gives a player that belongs to the thread that asks. */
    public static Dangers of(
            Board board, List<Direction> legal, Function<Board, FalliblePlayer> players, WorkerPool workers) {

        Danger[] found = new Danger[legal.size()];
        workers.share(
                found.length,
                (worker, index) ->
                        found[index] = Danger.of(board, legal.get(index), players.apply(board), Danger.Look.CLOSE));
        Map<Direction, Danger> moves = new EnumMap<>(Direction.class);
        IntStream.range(0, found.length).forEach(index -> moves.put(legal.get(index), found[index]));
        return new Dangers(moves);
    }

    public Danger of(Direction move) {
        return Objects.requireNonNull(moves.get(move));
    }

    public double least() {
        return moves.values().stream().mapToDouble(Danger::chance).min().orElse(1);
    }

    /** The safest move and those that are about as safe, the safest first. */
    public List<Direction> safest() {
        return moves.keySet().stream()
                .filter(move -> of(move).chance() <= least() + AS_SAFE)
                .sorted(Comparator.comparingDouble(move -> of(move).chance()))
                .toList();
    }
}
