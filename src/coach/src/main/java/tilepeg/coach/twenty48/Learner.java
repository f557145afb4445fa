package tilepeg.coach.twenty48;

import java.util.Arrays;
import tilepeg.engine.game.SplitMix64;

/** One thread of training: it plays by the model, and teaches the model from each line of play, last move first. */
final class Learner {
    /** How much a target takes from the later targets, and not from the next value alone. */
    private static final float LAMBDA = 0.5f;

    /** A game is played again from half way, and from half way through that, since most is to be learnt late. */
    private static final int RESTARTS = 2;

    /** Once most games reach 8192, promoted boards take the place of one restart. */
    private static final long MOVES_BEFORE_PROMOTION = 550_000_000;

    private static final int PROMOTED_TILE = 8192;
    private static final int PROMOTIONS = 8;
    private static final int PROMOTION_REACH = 700;

    /** For each so many moves of its own games, it plays one on a messy board. */
    private static final int MOVES_FOR_A_MESSY_ONE = 8;

    /** It learns after this many moves, while their weights are still in the processor's cache. */
    private static final int STRETCH = 24;

    private static final int MESSY_LINE = 24;
    private static final int LONGEST_LINE = 1 << 16;

    private final Model model;
    private final SplitMix64 random;
    private final int[] indices = new int[Tuples.LOOKUPS];
    private final long[] afterstates = new long[LONGEST_LINE];
    private final int[] rewards = new int[LONGEST_LINE];
    private final long[] memories = new long[64];
    private long sloppyBoard;
    private int sloppiness;

    Learner(Model model, SplitMix64 random) {
        this.model = model;
        this.random = random;
    }

    /** Learns from one game, its restarts and some messy boards, and returns that game's score. */
    long round() {
        int length = playAndLearn(Bitboard.start(random), LONGEST_LINE);
        long score = Arrays.stream(rewards, 0, length).asLongStream().sum();
        for (int slot = 0; slot < memories.length; slot++) {
            memories[slot] = afterstates[random.nextInt(length)];
        }
        int moves = length;
        long[] promoted = model.moves.get() < MOVES_BEFORE_PROMOTION ? new long[0] : promotedStarts(length);
        for (int restart = promoted.length == 0 ? 0 : 1; restart < RESTARTS && length > 0; restart++) {
            length = playAndLearn(Bitboard.spawn(afterstates[length / 2], random), LONGEST_LINE);
            moves += length;
        }
        for (long start : promoted) {
            moves += playAndLearn(start, LONGEST_LINE);
        }
        for (int messy = moves / MOVES_FOR_A_MESSY_ONE; messy > 0; messy -= Math.max(1, length)) {
            length = playAndLearn(messyBoard(), MESSY_LINE);
            moves += length;
        }
        model.moves.addAndGet(moves);
        return score;
    }

    /**
     * Boards shortly before a 16384, made from this game's boards shortly before its 8192 by doubling the larger tiles.
     * Left alone, the model hardly ever gets there, and so never learns that the last merge is worth preparing.
     */
    private long[] promotedStarts(int length) {
        int made = 0;
        while (made < length && Bitboard.tiles(afterstates[made]) < PROMOTED_TILE) {
            made++;
        }
        long[] starts = new long[made < length ? PROMOTIONS : 0];
        for (int index = 0; index < starts.length; index++) {
            long board = afterstates[made - 1 - random.nextInt(1 + random.nextInt(PROMOTION_REACH))];
            int least = 3 + random.nextInt(8);
            for (int shift = 0; shift < Long.SIZE; shift += 4) {
                board += (board >>> shift & 0xF) >= least ? 1L << shift : 0;
            }
            starts[index] = Bitboard.spawn(board, random);
        }
        return starts;
    }

    private int playAndLearn(long from, int most) {
        long board = from;
        int length = 0;
        int learnt = 0;
        int move = best(board);
        while (move >= 0 && length < most) {
            afterstates[length] = Bitboard.slide(board, move);
            rewards[length] = Bitboard.points(board, move);
            board = Bitboard.spawn(afterstates[length++], random);
            move = best(board);
            if (move < 0 || length == most || length - learnt == STRETCH) {
                // A line that goes on is worth what the model thinks of its end; a lost one is worth nothing more.
                learn(learnt, length, move < 0 ? 0 : worth(board, move));
                learnt = length;
            }
        }
        return length;
    }

    private void learn(int from, int to, float end) {
        float target = end;
        for (int step = to - 1; step >= from; step--) {
            Tuples.list(afterstates[step], indices);
            target = rewards[step] + LAMBDA * target + (1 - LAMBDA) * model.learn(indices, target);
        }
    }

    /** The best direction, or -1 if there is none. */
    private int best(long board) {
        int best = -1;
        float most = Float.NEGATIVE_INFINITY;
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            float worth = worth(board, move);
            if (worth > most) {
                most = worth;
                best = move;
            }
        }
        return best;
    }

    private float worth(long board, int move) {
        long after = Bitboard.slide(board, move);
        if (after == board) {
            return Float.NEGATIVE_INFINITY;
        }
        Tuples.list(after, indices);
        return Bitboard.points(board, move) + model.value(indices);
    }

    /** A board such as people have, which the model's own tidy games never show it. */
    private long messyBoard() {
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
            board |= tile << 4 * cell;
        }
        return board;
    }

    /** One of the model's own boards after a few random moves. */
    private long disturbed(long afterstate) {
        long board = Bitboard.spawn(afterstate, random);
        for (int slip = 1 + random.nextInt(6); slip > 0; slip--) {
            board = moved(board, random.nextInt(Bitboard.DIRECTIONS));
        }
        return board;
    }

    /** The next board in the games of a player who makes one move in 1, 2, 4, ... or 32 at random. */
    private long nextSloppyBoard() {
        for (int step = 0; step < 4; step++) {
            int move = best(sloppyBoard);
            if (move < 0) {
                sloppyBoard = Bitboard.start(random);
                sloppiness = 1 << random.nextInt(6);
            } else {
                sloppyBoard = moved(
                        sloppyBoard, random.nextInt(sloppiness) == 0 ? random.nextInt(Bitboard.DIRECTIONS) : move);
            }
        }
        return sloppyBoard;
    }

    private long moved(long board, int move) {
        long after = Bitboard.slide(board, move);
        return after == board ? board : Bitboard.spawn(after, random);
    }
}
