package tilepeg.coach.twenty48.danger;

import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.twenty48.network.Baseline;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.coach.twenty48.search.Downgrading;
import tilepeg.coach.twenty48.search.NetworkSearch;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Odds;

/** The fallible player of a 4×4 board, whose good move is the network's at depth 1. */
public final class NetworkPlayer implements TileBuilder {
    private static final int MEMORY_BITS = 15;
    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final NetworkSearch search;

    /** Boards, each followed by what its best move leaves. On a cramped board, playouts keep meeting the same ones. */
    private final long[] memory;

    private final Level level;

    private final long[] options = new long[Bitboard.DIRECTIONS];

    /** A steady player. */
    public NetworkPlayer(NetworkSearch search) {
        this(search, new long[2 << MEMORY_BITS], Level.STEADY);
    }

    private NetworkPlayer(NetworkSearch search, long[] memory, Level level) {
        this.search = search;
        this.memory = memory;
        this.level = level;
    }

    /** A player of another level, for the same thread. */
    public NetworkPlayer at(Level other) {
        return new NetworkPlayer(search, memory, other);
    }

    @Override
    public int losses(Board board, int playouts, SplitMix64 random) {
        Deadline.throwIfCancelled();
        long start = Downgrading.toBitboard(board).orElseThrow();
        int losses = 0;
        for (int playout = 0; playout < playouts; playout++) {
            losses += loses(start, random) ? 1 : 0;
        }
        return losses;
    }

    @Override
    public boolean builds(Board start, long tile, long sum, SplitMix64 random) {
        int exponent = Long.numberOfTrailingZeros(tile);
        long board = Bitboard.of(start);
        while (Baseline.sum(board & Bitboard.atLeast(board, exponent) * Bitboard.LARGEST_EXPONENT) <= sum) {
            long after = afterMove(board, random);
            if (after == board) {
                return false;
            }
            board = Bitboard.spawn(after, random, search.odds());
        }
        return true;
    }

    @Override
    public Odds odds() {
        return search.odds();
    }

    @Override
    public int closePlayouts() {
        return 1000;
    }

    private boolean loses(long start, SplitMix64 random) {
        long board = start;
        // A move fills one cell at most, so a board with more free cells than there are moves left is safe.
        for (int left = HORIZON; Bitboard.free(board) <= left; left--) {
            long after = afterMove(board, random);
            if (after == board) {
                return true;
            }
            board = Bitboard.spawn(after, random, search.odds());
        }
        return false;
    }

    /** The board itself if it has no move. */
    private long afterMove(long board, SplitMix64 random) {
        return level.slips(random) ? afterAnyMove(board, random) : afterBestMove(board);
    }

    private long afterAnyMove(long board, SplitMix64 random) {
        int legal = 0;
        for (int move = 0; move < Bitboard.DIRECTIONS; move++) {
            options[legal] = Bitboard.slide(board, move);
            legal += options[legal] == board ? 0 : 1;
        }
        return legal == 0 ? board : options[random.nextInt(legal)];
    }

    private long afterBestMove(long board) {
        int slot = 2 * (int) ((board * HASH_MULTIPLIER) >>> (Long.SIZE - MEMORY_BITS));
        if (memory[slot] != board) {
            int move = search.best(board, 1, Deadline.NEVER);
            memory[slot] = board;
            memory[slot + 1] = move < 0 ? board : Bitboard.slide(board, move);
        }
        return memory[slot + 1];
    }
}
