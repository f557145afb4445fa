package tilepeg.app.session;

import java.util.concurrent.ThreadLocalRandom;
import tilepeg.engine.game.SplitMix64;

/** The seeds of one run's games. A first seed settles all the later ones, so a script sees the same restarts. */
public final class Seeds {
    private final SplitMix64 later;
    private long next;

    private Seeds(long first) {
        later = new SplitMix64(first);
        next = first;
    }

    public static Seeds startingWith(long first) {
        return new Seeds(first);
    }

    public static Seeds random() {
        return new Seeds(new SplitMix64(ThreadLocalRandom.current().nextLong()).nextSeed());
    }

    /** Other seeds that follow from these, and leave them as they are. */
    public synchronized Seeds apart() {
        return new Seeds(~next);
    }

    public synchronized long next() {
        long seed = next;
        next = later.nextSeed();
        return seed;
    }
}
