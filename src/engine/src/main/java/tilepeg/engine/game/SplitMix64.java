package tilepeg.engine.game;

/**
 * The random numbers of every game: SplitMix64 (Steele, Lea and Flood, 2014). Stored games depend on its exact output
 * for ever, which is why it is spelled out here and not taken from the JDK.
 */
public final class SplitMix64 {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public SplitMix64(long seed) {
        state = seed;
    }

    /** The numbers for one step of a game. They do not depend on how many numbers the earlier steps drew. */
    public static SplitMix64 forStep(long seed, int step) {
        return new SplitMix64(mix(mix(seed) + GOLDEN_GAMMA * (step + 1L)));
    }

    public long nextLong() {
        state += GOLDEN_GAMMA;
        return mix(state);
    }

    /** From 0 to {@code bound - 1}. The remainder's bias, {@code bound / 2^63}, is too small to ever show. */
    public int nextInt(int bound) {
        return (int) ((nextLong() >>> 1) % bound);
    }

    /** A seed below 2^53, which any JSON tool keeps whole. */
    public long nextSeed() {
        return nextLong() >>> 11;
    }

    private static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
