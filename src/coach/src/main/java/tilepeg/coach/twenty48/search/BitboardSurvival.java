package tilepeg.coach.twenty48.search;

import java.util.HashMap;
import java.util.Map;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Size;

/** {@link Survival} on a 4×4 board, where a review asks for it at most moves. It gives the same chances several times as fast. */
final class BitboardSurvival {
    /** With a smaller sum there can be no second 32768, which a bitboard would not merge. */
    private static final long SURE_SUM = 65_000;

    /** Shallower chances are found as fast as they are looked up. */
    private static final int LEAST_KEPT = 3;

    private record Node(long afterstate, int moves) {}

    private final Map<Node, Double> known = new HashMap<>();
    private final int oneIn;

    BitboardSurvival(Odds odds) {
        oneIn = odds.oneIn();
    }

    static boolean knows(Board board) {
        return board.size().equals(Size.CLASSIC) && board.sumFrom(0) < SURE_SUM;
    }

    double chanceAfter(long afterstate, int moves) {
        if (Bitboard.free(afterstate) > moves) {
            return 1;
        }
        if (moves < LEAST_KEPT) {
            return mean(afterstate, moves);
        }
        Node node = new Node(afterstate, moves);
        Double chance = known.get(node);
        if (chance == null) {
            chance = mean(afterstate, moves);
            known.put(node, chance);
        }
        return chance;
    }

    /** In whole shares, so that a certainty comes out as exactly 1. */
    private double mean(long afterstate, int moves) {
        double twos = 0;
        double fours = 0;
        for (long rest = Bitboard.empties(afterstate); rest != 0; rest = Bitboard.withoutLowestBit(rest)) {
            long two = Long.lowestOneBit(rest);
            twos += bestFrom(afterstate | two, moves - 1);
            fours += bestFrom(afterstate | (two << 1), moves - 1);
        }
        return ((oneIn - 1) * twos + fours) / (oneIn * Bitboard.free(afterstate));
    }

    /** The roomiest moves come first, since they are the likeliest to be safe, which ends the search. */
    private double bestFrom(long board, int moves) {
        int most = 0;
        for (int move = 0; move < Bitboard.DIRECTIONS && most <= moves; move++) {
            long after = Bitboard.slide(board, move);
            most = after == board ? most : Math.max(most, Bitboard.free(after));
        }
        double best = most > moves ? 1 : 0;
        for (int room = most; room > 0 && best < 1; room--) {
            for (int move = 0; move < Bitboard.DIRECTIONS && best < 1; move++) {
                long after = Bitboard.slide(board, move);
                best = after != board && Bitboard.free(after) == room
                        ? Math.max(best, chanceAfter(after, moves))
                        : best;
            }
        }
        return best;
    }
}
