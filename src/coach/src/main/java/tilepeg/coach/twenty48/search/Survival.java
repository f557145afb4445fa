package tilepeg.coach.twenty48.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;

/** The exact chance that a game is still going after some moves, if they are chosen for nothing else. One thread's own. */
public final class Survival {
    /** The moves that a hint's risk looks ahead. */
    static final int RISK_MOVES = 4;

    /** One more, so that the guard holds whether or not the move in question is counted among the four. */
    private static final int GUARD_MOVES = RISK_MOVES + 1;

    private record Node(Board afterstate, int moves) {}

    private final Map<Node, Double> known = new HashMap<>();
    private final Odds odds;
    private final BitboardSurvival classic;

    public Survival(Odds odds) {
        this.odds = odds;
        classic = new BitboardSurvival(odds);
    }

    /** The chance that the game ends within {@link #RISK_MOVES} moves, this one first, whatever the player does. */
    public double risk(Board board, Direction move) {
        return risk(board, move, RISK_MOVES);
    }

    /** The same within another number of moves. Each one more takes several times as long. */
    public double risk(Board board, Direction move, int moves) {
        return 1 - chance(board, move, moves);
    }

    /** Marks the best move down for as long as it probably dies where another surely survives. */
    public Map<Direction, Double> guard(Board board, Map<Direction, Double> values) {
        Map<Direction, Double> guarded = new EnumMap<>(values);
        for (int round = 1; round < values.size(); round++) {
            Direction best = MoveHint.best(guarded).orElseThrow();
            for (int moves = GUARD_MOVES; moves > 0 && chance(board, best, moves) <= 0.5; moves--) {
                int horizon = moves;
                OptionalDouble safe = guarded.keySet().stream()
                        .filter(move -> chance(board, move, horizon) == 1)
                        .mapToDouble(guarded::get)
                        .max();
                if (safe.isPresent()) {
                    guarded.put(best, safe.getAsDouble() * chance(board, best, horizon));
                    break;
                }
            }
        }
        return guarded;
    }

    private double chance(Board board, Direction move, int moves) {
        Board after = board.shift(move).board();
        return BitboardSurvival.knows(board)
                ? classic.chanceAfter(Bitboard.of(after), moves)
                : chanceAfter(after, moves);
    }

    private double chanceAfter(Board afterstate, int moves) {
        // A move adds one tile at most, and a board with an empty cell is not lost.
        if (afterstate.emptyCells() > moves) {
            return 1;
        }
        Node node = new Node(afterstate, moves);
        Double chance = known.get(node);
        if (chance == null) {
            chance = Spawns.expect(
                    afterstate, odds, next -> moves == 1 ? (next.hasMove() ? 1 : 0) : bestFrom(next, moves - 1));
            known.put(node, chance);
        }
        return chance;
    }

    private double bestFrom(Board board, int moves) {
        List<Board> options = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            if (board.canSlide(direction)) {
                Board option = board.shift(direction).board();
                if (option.emptyCells() > moves) {
                    return 1;
                }
                options.add(option);
            }
        }
        // The roomiest is the likeliest to be safe, which ends the search.
        options.sort(Comparator.comparingInt(option -> -option.emptyCells()));
        double best = 0;
        for (int index = 0; index < options.size() && best < 1; index++) {
            best = Math.max(best, chanceAfter(options.get(index), moves));
        }
        return best;
    }
}
