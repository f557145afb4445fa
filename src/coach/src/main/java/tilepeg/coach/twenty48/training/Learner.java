package tilepeg.coach.twenty48.training;

import tilepeg.coach.twenty48.network.Baseline;
import tilepeg.engine.game.SplitMix64;

/** One thread of training: it decides from which boards the model plays and learns. */
final class Learner {
    /**
     * A lost game is taken back a little and played on, this many times. So the moves go where games are lost, and the
     * model sees the boards beyond, which it would seldom reach in one go.
     */
    private static final int REWINDS = 8;

    private static final int LONGEST_REWIND = 1000;

    /** For each so many moves of its own games, it plays one on a messy board. */
    private static final int MOVES_FOR_A_MESSY_ONE = 16;

    private final Model model;
    private final SplitMix64 random;
    private final Estimator estimator;
    private final Episode episode;
    private final MessyBoards messyBoards;

    Learner(Model model, int threads, SplitMix64 random) {
        this.model = model;
        this.random = random;
        estimator = new Estimator(model, threads);
        episode = new Episode(estimator, random);
        messyBoards = new MessyBoards(episode, random);
    }

    /** Learns from one game, its rewinds and some messy boards, and returns about what that game scored. */
    long round(LearningRates schedule) {
        int moves = episode.playGame(schedule);
        long score = Baseline.scored(episode.afterstate(moves - 1)) - Math.round(moves * Episode.UNSCORED_POINTS);
        messyBoards.remember();
        for (int rewind = 0; rewind < REWINDS; rewind++) {
            int back = random.nextInt(1 + Math.min(episode.length() / 2, LONGEST_REWIND));
            moves += episode.playAgain(episode.length() - back, schedule);
        }
        for (int due = moves / MOVES_FOR_A_MESSY_ONE; due > 0; ) {
            int made = episode.playMessy(messyBoards.next(), schedule);
            moves += made;
            due -= Math.max(1, made);
        }
        estimator.exchange();
        model.moves.addAndGet(moves);
        return score;
    }
}
