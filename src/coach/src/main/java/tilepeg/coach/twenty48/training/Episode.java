package tilepeg.coach.twenty48.training;

import tilepeg.coach.twenty48.network.Baseline;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Odds;

/** Plays one episode (a line of moves) after another by the model, and teaches the model from them by TD(λ). One thread's own. */
final class Episode {
    private static final int MOST_MOVES = 1 << 16;

    /** How much a target takes from the later targets, and not from the next value alone. */
    private static final float LAMBDA = 0.5f;

    /** It learns after this many moves, last move first, while their weights are still in the processor's cache. */
    private static final int STRETCH = 32;

    /** A new four counts as if two twos had made it, but scores nothing. One move in five brings one. */
    static final float UNSCORED_POINTS = 4 * (float) Odds.USUAL.chanceOfFour();

    private final Estimator estimator;
    private final MoveChooser chooser;
    private final SplitMix64 random;
    private final long[] afterstates = new long[MOST_MOVES];
    private final int[] stretchIndices = new int[STRETCH * Estimator.INDICES];
    private int length;

    Episode(Estimator estimator, SplitMix64 random) {
        this.estimator = estimator;
        this.random = random;
        chooser = new MoveChooser(estimator);
    }

    int length() {
        return length;
    }

    long afterstate(int move) {
        return afterstates[move];
    }

    /** Plays a new game to its end, and returns the moves made. */
    int playGame(LearningRates schedule) {
        return play(Bitboard.start(random, Odds.USUAL), 0, MOST_MOVES, schedule, false);
    }

    /** Keeps the first moves of the episode, plays on with other new tiles, and returns the moves made. */
    int playAgain(int kept, LearningRates schedule) {
        return play(Bitboard.spawn(afterstates[kept - 1], random, Odds.USUAL), kept, MOST_MOVES, schedule, false);
    }

    /** Plays a stretch from a board that is not the model's own, and returns the moves made. */
    int playMessy(long board, LearningRates schedule) {
        return play(board, 0, STRETCH, schedule, true);
    }

    /** What the model's best move leaves of a board: the board itself, if there is no move. */
    long bestAfterstate(long board) {
        return chooser.choose(board, Float.POSITIVE_INFINITY, 0) ? chooser.afterstate() : board;
    }

    private int play(long from, int kept, int most, LearningRates schedule, boolean messy) {
        length = kept;
        int learnt = kept;
        long board = from;
        float margin = messy ? Float.POSITIVE_INFINITY : MoveChooser.HOPELESS_POINTS;
        boolean alive = chooser.choose(board, margin, schedule.cornerPoints());
        while (alive && length < most) {
            chooser.copyIndices(stretchIndices, (length - learnt) * Estimator.INDICES);
            afterstates[length++] = chooser.afterstate();
            board = Bitboard.spawn(chooser.afterstate(), random, Odds.USUAL);
            alive = chooser.choose(board, margin, schedule.cornerPoints());
            if (!alive || length == most || length - learnt == STRETCH) {
                double end = alive ? estimator.baseline(Baseline.slot(board)) + chooser.edge() : Baseline.scored(board);
                learn(learnt, end, schedule, messy);
                learnt = length;
            }
        }
        return length - kept;
    }

    private void learn(int first, double end, LearningRates schedule, boolean messy) {
        float[] rates = messy ? schedule.messyRates() : schedule.rates();
        double target = end;
        for (int move = length - 1; move >= first; move--) {
            int from = (move - first) * Estimator.INDICES;
            int slot = Baseline.slot(afterstates[move]);
            double value = estimator.baseline(slot) + estimator.edge(stretchIndices, from);
            target -= UNSCORED_POINTS;
            float error = (float) (target - value);
            int dice = ((int) random.nextLong()) >>> 1;
            value += estimator.learn(stretchIndices, from, error, rates, dice);
            if (!messy) {
                estimator.learnBaseline(slot, error);
            }
            target = LAMBDA * target + (1 - LAMBDA) * value;
        }
    }
}
