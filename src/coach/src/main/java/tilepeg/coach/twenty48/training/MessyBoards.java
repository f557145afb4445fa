package tilepeg.coach.twenty48.training;

import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Odds;

/** Boards such as people have, which the model's own tidy games never show it. One thread's own. */
final class MessyBoards {
    private final Episode episode;
    private final SplitMix64 random;
    private final long[] memories = new long[64];
    private long sloppyBoard;
    private int sloppiness;

    MessyBoards(Episode episode, SplitMix64 random) {
        this.episode = episode;
        this.random = random;
    }

    /** Keeps some boards of the episode just played, to disturb. */
    void remember() {
        for (int slot = 0; slot < memories.length; slot++) {
            memories[slot] = episode.afterstate(random.nextInt(episode.length()));
        }
    }

    long next() {
        return switch (random.nextInt(4)) {
            case 0 -> scattered();
            case 1 -> disturbed(memories[random.nextInt(memories.length)]);
            default -> nextSloppyBoard();
        };
    }

    /** Random tiles in random cells, the small ones more often. */
    private long scattered() {
        int largest = 4 + random.nextInt(9);
        long board = 0;
        for (int cell = 0; cell < Bitboard.CELLS; cell++) {
            long tile = random.nextInt(5) == 0 ? 0 : 1 + Math.min(random.nextInt(largest), random.nextInt(largest));
            board |= Bitboard.inCell(tile, cell);
        }
        return board;
    }

    /** One of the model's own boards after a few random moves. */
    private long disturbed(long afterstate) {
        long board = Bitboard.spawn(afterstate, random, Odds.USUAL);
        for (int slip = 1 + random.nextInt(6); slip > 0; slip--) {
            board = slipped(board);
        }
        return board;
    }

    /** The next board in the games of a player who makes one move in 1, 2, 4, ... or 32 at random. */
    private long nextSloppyBoard() {
        for (int step = 0; step < 4; step++) {
            long best = episode.bestAfterstate(sloppyBoard);
            if (best == sloppyBoard) {
                sloppyBoard = Bitboard.start(random, Odds.USUAL);
                sloppiness = 1 << random.nextInt(6);
            } else {
                sloppyBoard = random.nextInt(sloppiness) == 0
                        ? slipped(sloppyBoard)
                        : Bitboard.spawn(best, random, Odds.USUAL);
            }
        }
        return sloppyBoard;
    }

    private long slipped(long board) {
        long after = Bitboard.slide(board, random.nextInt(Bitboard.DIRECTIONS));
        return after == board ? board : Bitboard.spawn(after, random, Odds.USUAL);
    }
}
