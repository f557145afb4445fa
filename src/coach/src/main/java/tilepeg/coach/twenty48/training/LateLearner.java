package tilepeg.coach.twenty48.training;

import tilepeg.coach.twenty48.late.Formation;
import tilepeg.coach.twenty48.late.Greedy;
import tilepeg.coach.twenty48.late.LateTuples;
import tilepeg.coach.twenty48.network.Bitboard;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.twenty48.Odds;

/** Learns the late game by TD(λ), from short stretches of its own play. One thread's own. */
final class LateLearner implements Trainee.Worker {
    /** Learning goes backward over so many moves at a time, while their weights are still in the cache. */
    private static final int BATCH_MOVES = 64;

    private static final int BATCHES = 3;
    private static final float LAMBDA = 0.5f;
    private static final float RATE = 4;

    /** Each move has this chance to count as a win. The true chance of 32768 starts too near to zero to learn from. */
    private static final float MERCY = 0.003f;

    private static final double SETTLING_SHARE = 0.36;
    private static final double SETTLED_RATE = 0.1;

    private final LateModel model;
    private final SplitMix64 random;
    private final LateStarts starts;
    private final Greedy greedy;
    private final int[] slots = new int[BATCH_MOVES * LateTuples.LOOKUPS];
    private final float[] charged = new float[BATCH_MOVES];
    private final float[] shares = new float[BATCH_MOVES];

    LateLearner(LateModel model, SplitMix64 random) {
        this.model = model;
        this.random = random;
        starts = new LateStarts(random);
        greedy = new Greedy(model);
    }

    /** Returns 100 if the stretch was survived, and otherwise 0. */
    @Override
    public long round(long goal) {
        double left = Math.max(0, 1 - (double) model.moves.get() / goal);
        float rate = (float) (RATE * (SETTLED_RATE + (1 - SETTLED_RATE) * Math.min(1, left / SETTLING_SHARE)));
        // One network serves all the odds.
        Odds odds = Odds.values()[random.nextInt(Odds.values().length)];
        float value = greedy.choose(Bitboard.spawn(starts.next(), random, odds));
        for (int batch = 0; batch < BATCHES && !greedy.hasEnded(); batch++) {
            int moves = 0;
            for (; moves < BATCH_MOVES && !greedy.hasEnded(); moves++) {
                long after = greedy.afterstate();
                greedy.copySlots(slots, moves * LateTuples.LOOKUPS);
                charged[moves] = Formation.afterCharges(after);
                shares[moves] = greedy.share();
                starts.pass(after);
                value = greedy.choose(Bitboard.spawn(after, random, odds));
            }
            learnBackward(moves, value, rate);
            model.moves.addAndGet(moves);
        }
        return value > 0 ? 100 : 0;
    }

    private void learnBackward(int moves, float last, float rate) {
        float ahead = last;
        for (int move = moves - 1; move >= 0; move--) {
            float target = charged[move] * (ahead + MERCY * (1 - ahead));
            float learnt = model.learn(slots, move * LateTuples.LOOKUPS, target, rate);
            ahead = shares[move] * (LAMBDA * target + (1 - LAMBDA) * learnt);
        }
    }
}
