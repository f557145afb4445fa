package tilepeg.coach.mastermind;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import tilepeg.engine.game.SplitMix64;

/**
 * What is known of the cost of sets of secrets, by a 64-bit hash of the set. Threads share it without locks: an entry is
 * one word, so it is never seen half written.
 */
final class CostCache {
    private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(long[].class);

    /** An entry is the hash's top 44 bits, then a bound of 19 bits and a bit that says it is exact. */
    private static final int FACT_BITS = 20;

    private static final long FACT = (1L << FACT_BITS) - 1;

    private final long[] slots;

    CostCache(int slotBits) {
        slots = new long[1 << slotBits];
    }

    /** A code's share of a set's hash, which is the sum of the shares. */
    static long share(int code) {
        return new SplitMix64(code).nextLong();
    }

    static int fact(int bound, boolean exact) {
        return bound << 1 | (exact ? 1 : 0);
    }

    static int bound(int fact) {
        return fact >>> 1;
    }

    static boolean isExact(int fact) {
        return (fact & 1) != 0;
    }

    /** Zero if nothing is known. */
    int get(long hash) {
        int slot = (int) hash & slots.length - 2;
        for (int way = 0; way < 2; way++) {
            long entry = (long) SLOT.getOpaque(slots, slot + way);
            if (((entry ^ hash) & ~FACT) == 0) {
                return (int) (entry & FACT);
            }
        }
        return 0;
    }

    /** The first of two ways keeps the dearest set, and the second the newest. */
    void put(long hash, int fact) {
        if (fact > FACT || fact <= get(hash)) {
            return;
        }
        int slot = (int) hash & slots.length - 2;
        long first = (long) SLOT.getOpaque(slots, slot);
        SLOT.setOpaque(slots, fact >= (first & FACT) ? slot : slot + 1, hash & ~FACT | fact);
    }
}
