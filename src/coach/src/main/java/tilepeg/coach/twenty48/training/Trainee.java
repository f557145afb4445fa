package tilepeg.coach.twenty48.training;

import java.io.IOException;
import tilepeg.engine.game.SplitMix64;

/** A network in training. */
interface Trainee {
    /** Plays and learns on one thread. */
    interface Worker {
        /** Learns from one game, or a stretch of one, and returns how well that went. */
        long round(long goal);
    }

    /** All that is to be kept between runs. Reading a checkpoint fills it. */
    Checkpoint state();

    Worker newWorker(int threads, SplitMix64 random);

    /** The weights file. */
    byte[] pack() throws IOException;
}
