package tilepeg.app.learn;

import java.util.List;
import java.util.stream.IntStream;
import tilepeg.engine.game.SplitMix64;

/** Three minutes of ever harder puzzles, with one try at each. */
public final class Rush {
    public static final long MILLIS = 180_000;

    /** So many misses end it, or guessing would pay. */
    public static final int MISSES = 3;

    private static final int PUZZLES = 50;
    private static final int FIRST_RATING = 650;
    private static final int RATING_STEP = 50;

    private Rush() {}

    public static List<Task> tasks(String home, long seed) {
        SplitMix64 seeds = new SplitMix64(seed);
        return IntStream.range(0, PUZZLES)
                .mapToObj(index ->
                        Task.puzzle(Task.Kind.RUSH, FIRST_RATING + index * RATING_STEP, home, seeds.nextSeed()))
                .toList();
    }

    public static long millisLeft(Round round) {
        return Math.max(0, MILLIS - round.millis() - round.attempt().millis());
    }

    public static boolean isOver(Round round) {
        return millisLeft(round) == 0 || round.missed().size() >= MISSES;
    }
}
