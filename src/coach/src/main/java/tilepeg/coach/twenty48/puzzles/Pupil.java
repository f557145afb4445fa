package tilepeg.coach.twenty48.puzzles;

import java.util.Set;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;

/**
 * A scripted player of the 4×4 board who follows some of the course's rules, toward the bottom left corner, with no network. It
 * weighs what the rules speak of, and picks at random among the moves that they leave equal.
 */
public final class Pupil {
    /** What the chapters after the first teach, in their order. */
    public enum Rule {
        /** Take the move that frees the most cells. */
        ROOM,
        /** Leave up alone. */
        DIRECTION,
        /** Count what the next move can do as well, new tile aside. */
        SET_UP,
        /** Keep the largest tile in the corner, and the bottom row full. */
        CORNER,
        /** Keep each tile no larger than its neighbours toward the corner, and near to them in size. */
        ORDER,
        /** With two free cells or fewer, ask which new tiles would leave no move, or only up. */
        SAFETY,
        /** With the largest tile out of the corner, ask after which new tiles it could go back. */
        RECOVERY
    }

    private static final int UP = Direction.UP.ordinal();
    private static final int SIDE = 4;
    private static final int CORNER = 12;
    private static final int TIGHT = 2;
    private static final int NO_MOVE = -1;

    /** How much each rule weighs, in free cells. */
    private static final double CORNER_WORTH = 2;

    private static final double FULL_ROW_WORTH = 2;
    private static final double DISORDER_COST = 0.06;
    private static final double GAP_COST = 0.3;
    private static final double FOURTH_KEY_COST = 20;
    private static final double END_COST = 50;

    /** The board after the next move counts so many times as much as the one between. */
    private static final double NEXT_MOVE_WEIGHT = 5;

    private final Set<Rule> rules;
    private final SplitMix64 random;

    public Pupil(Set<Rule> rules, SplitMix64 random) {
        this.rules = rules;
        this.random = random;
    }

    /** The board must have a move. */
    public Direction choose(Board board) {
        return Direction.values()[choose(Bitboard.of(board))];
    }

    /** Negative if there is no move. */
    int choose(long board) {
        int chosen = NO_MOVE;
        int ties = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            long after = Bitboard.slide(board, move);
            if (after == board) {
                continue;
            }
            double worth = worth(after) + NEXT_MOVE_WEIGHT * outlook(board, after) - fourthKeyCost(move);
            ties = worth > most ? 1 : worth == most ? ties + 1 : ties;
            if (worth >= most && random.nextInt(ties) == 0) {
                chosen = move;
                most = worth;
            }
        }
        return chosen;
    }

    /** What the move after one is worth, as far as the rules look. */
    private double outlook(long board, long after) {
        if (rules.contains(Rule.SAFETY) && Bitboard.free(board) <= TIGHT
                || rules.contains(Rule.RECOVERY) && !holdsCorner(board)) {
            return overNewTiles(after);
        }
        return rules.contains(Rule.SET_UP) ? Math.max(worth(after), bestNext(after)) : 0;
    }

    private double overNewTiles(long after) {
        double four = Odds.USUAL.chanceOfFour();
        double sum = 0;
        for (long cells = Bitboard.empties(after); cells != 0; cells = Bitboard.withoutLowestBit(cells)) {
            long two = Long.lowestOneBit(cells);
            sum += (1 - four) * bestNext(after | two) + four * bestNext(after | two << 1);
        }
        return sum / Bitboard.free(after);
    }

    private double bestNext(long board) {
        double most = worth(board) - END_COST;
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            long after = Bitboard.slide(board, move);
            most = after == board ? most : Math.max(most, worth(after) - fourthKeyCost(move));
        }
        return most;
    }

    private double fourthKeyCost(int move) {
        return move == UP && rules.contains(Rule.DIRECTION) ? FOURTH_KEY_COST : 0;
    }

    /** In free cells. */
    private double worth(long board) {
        return (rules.contains(Rule.ROOM) ? Bitboard.free(board) : 0)
                + (rules.contains(Rule.CORNER) && holdsCorner(board)
                        ? CORNER_WORTH + (isBottomRowFull(board) ? FULL_ROW_WORTH : 0)
                        : 0)
                - (rules.contains(Rule.ORDER) ? disorder(board) : 0);
    }

    private static double disorder(long board) {
        double cost = 0;
        for (int cell = 0; cell < Bitboard.CELLS; cell++) {
            int tile = Bitboard.exponent(board, cell);
            if (cell < CORNER) {
                cost += misfit(tile, Bitboard.exponent(board, cell + SIDE));
            }
            if (cell % SIDE > 0) {
                cost += misfit(tile, Bitboard.exponent(board, cell - 1));
            }
        }
        return cost;
    }

    /** Of two neighbours, as powers of two. The inner one is nearer to the corner, and large tiles out of order cost most. */
    private static double misfit(int outer, int inner) {
        return DISORDER_COST * Math.max(0, outer * outer - inner * inner)
                + (outer > 0 && inner > 0 ? GAP_COST * Math.abs(outer - inner) : 0);
    }

    private static boolean isBottomRowFull(long board) {
        return Bitboard.empties(board) >>> SIDE * CORNER == 0;
    }

    static boolean holdsCorner(long board) {
        return Bitboard.hasLargestIn(board, CORNER);
    }
}
