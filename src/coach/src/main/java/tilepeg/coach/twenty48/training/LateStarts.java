package tilepeg.coach.twenty48.training;

import java.util.stream.IntStream;
import tilepeg.coach.twenty48.late.Formation;
import tilepeg.coach.twenty48.network.Baseline;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Odds;

/**
 * Where a learner's stretches of play begin. Whole games would seldom reach the end, so the boards that play has come
 * to are kept by the sum of their tiles, and the sums that need the most tiles are drawn most often. One thread's own.
 */
final class LateStarts {
    /** A stage is 32 of the sum, which is four slots of the baseline. */
    private static final int SLOTS_IN_A_STAGE = 4;

    /** The stages from a sum of 16384 to one of 32768. The last merges come just after that. */
    private static final int STAGES = 512;

    private static final int BOARDS_IN_A_STAGE = 256;
    private static final double MORE_FOR_A_TILE = 1.5;
    private static final int FIRST_STAGE_DRAWS = 5;
    private static final int SMALL_TILES = 4;

    /** Most games are lost in the last stages, from just before the sixth wall. */
    private static final int LAST_STAGES = 18;

    private static final int MORE_FOR_THE_LAST = 12;

    /** Each stage as often as it is to be drawn. */
    private static final int[] DRAWS = IntStream.rangeClosed(0, STAGES)
            .flatMap(stage -> IntStream.generate(() -> stage).limit(draws(stage)))
            .toArray();

    private final long[][] boards = new long[STAGES + 2][BOARDS_IN_A_STAGE];
    private final long[] arrivals = new long[STAGES + 2];
    private final SplitMix64 random;
    private int stage;

    LateStarts(SplitMix64 random) {
        this.random = random;
    }

    /** An upright afterstate. */
    long next() {
        do {
            stage = DRAWS[random.nextInt(DRAWS.length)];
        } while (stage > 0 && arrivals[stage] == 0);
        return stage == 0 ? fresh() : boards[stage][random.nextInt((int) Math.min(BOARDS_IN_A_STAGE, arrivals[stage]))];
    }

    /** Hears of each afterstate that follows the last start, and keeps the first of each stage. */
    void pass(long after) {
        int reached = Math.min(STAGES + 1, Baseline.slot(after) / SLOTS_IN_A_STAGE - STAGES);
        if (reached > stage) {
            stage = reached;
            boards[stage][(int) (arrivals[stage]++ % BOARDS_IN_A_STAGE)] = after;
        }
    }

    /** The main network may leave its 16384 anywhere. */
    private long fresh() {
        long board = Bitboard.inCell(Formation.LARGEST, random.nextInt(Bitboard.CELLS));
        for (int tile = 0; tile < SMALL_TILES; tile++) {
            board = Bitboard.spawn(board, random, Odds.USUAL);
        }
        return Formation.upright(board);
    }

    /** A sum needs a tile for each of its bits, and a stretch plays on for a few stages. */
    private static long draws(int stage) {
        int tiles = IntStream.range(2, 6)
                .map(ahead -> Integer.bitCount(Math.min(STAGES - 1, stage + ahead)))
                .max()
                .orElseThrow();
        long draws = stage == 0 ? FIRST_STAGE_DRAWS : (long) Math.ceil(Math.pow(MORE_FOR_A_TILE, tiles - 2));
        return stage >= STAGES - LAST_STAGES ? MORE_FOR_THE_LAST * draws : draws;
    }
}
