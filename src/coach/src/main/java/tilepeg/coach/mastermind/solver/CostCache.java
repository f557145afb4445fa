package tilepeg.coach.mastermind.solver;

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

    private static final long FACT_MASK = (1L << FACT_BITS) - 1;
    private static final long KEY_MASK = ~FACT_MASK;
    private static final int EXACT_BIT = 1;

    private final long[] slots;

    CostCache(int slotBits) {
        slots = new long[1 << slotBits];
    }

    /** A code's share of a set's hash, which is the sum of the shares. */
    static long share(int code) {
        return new SplitMix64(code).nextLong();
    }

    static int fact(int bound, boolean exact) {
        return (bound << 1) | (exact ? EXACT_BIT : 0);
    }

    static int bound(int fact) {
        return fact >>> 1;
    }

    static boolean isExact(int fact) {
        return (fact & EXACT_BIT) != 0;
    }

    /** Zero if nothing is known. */
    int get(long hash) {
        int slot = firstWay(hash);
        for (int way = 0; way < 2; way++) {
            long entry = (long) SLOT.getOpaque(slots, slot + way);
            if (((entry ^ hash) & KEY_MASK) == 0) {
                return (int) (entry & FACT_MASK);
            }
        }
        return 0;
    }

    /** The first of two ways keeps the dearest set, and the second the newest. */
    void put(long hash, int fact) {
        if (fact > FACT_MASK || fact <= get(hash)) {
            return;
        }
        int slot = firstWay(hash);
        long first = (long) SLOT.getOpaque(slots, slot);
        long entry = (hash & KEY_MASK) | fact;
        SLOT.setOpaque(slots, fact >= (first & FACT_MASK) ? slot : slot + 1, entry);
    }

    private int firstWay(long hash) {
        int evenSlots = slots.length - 2;
        return (int) hash & evenSlots;
    }
}
