package tilepeg.coach.mastermind.solver;

import java.util.Arrays;
import tilepeg.engine.mastermind.Rules;

/** The codes of a setup, with what searches have found out about them so far. Several threads may search at once. */
public final class Solver {
    public final Codes codes;
    final CostCache cache;
    final long[] hashShares;

    /** The cache takes {@code 8 << cacheBits} bytes. */
    public Solver(Rules rules, int cacheBits) {
        codes = new Codes(rules);
        cache = new CostCache(cacheBits);
        hashShares = new long[codes.size];
        Arrays.setAll(hashShares, CostCache::share);
    }

    long hash(int[] secrets) {
        long hash = 0;
        for (int secret : secrets) {
            hash += hashShares[secret];
        }
        return hash;
    }
}
