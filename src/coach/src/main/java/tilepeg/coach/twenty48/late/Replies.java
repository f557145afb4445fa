package tilepeg.coach.twenty48.late;

import tilepeg.coach.twenty48.network.Bitboard;

/** The moves that the late network chooses among. One that shifts the corner's row is there only if there is no other. One thread's own. */
public final class Replies {
    private final long[] afterstates = new long[Bitboard.DIRECTIONS];
    private final int[] moves = new int[Bitboard.DIRECTIONS];
    private boolean displaced;
    private boolean wins;

    /** Finds those of a board, and counts them. There are none to choose among if one makes 32768, and that is then the first move. */
    public int list(long board, int disorder) {
        int count = 0;
        displaced = true;
        wins = false;
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            long slid = Bitboard.slide(board, move);
            if (slid == board) {
                continue;
            }
            if (Formation.isWon(slid)) {
                wins = true;
                moves[0] = move;
                return 0;
            }
            long after = Formation.upright(slid);
            boolean displaces = Formation.displaces(board, move, after, disorder);
            if (displaced && !displaces) {
                displaced = false;
                count = 0;
            }
            if (displaces == displaced) {
                moves[count] = move;
                afterstates[count++] = after;
            }
        }
        return count;
    }

    public boolean wins() {
        return wins;
    }

    public int move(int reply) {
        return moves[reply];
    }

    /** What a reply leaves, upright. */
    public long afterstate(int reply) {
        return afterstates[reply];
    }

    /** The share of its afterstate's value that each is worth. */
    public float share() {
        return displaced ? Formation.DISPLACED : 1;
    }
}
