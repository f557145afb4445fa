package tilepeg.coach.mastermind;

import java.util.Arrays;
import tilepeg.engine.mastermind.Rules;

/** The codes of a setup, with what searches have found out about them so far. Several threads may search at once. */
final class Solver {
    final Codes codes;
    final CostCache cache;
    final long[] shares;

    /** The cache takes {@code 8 << cacheBits} bytes. */
    Solver(Rules rules, int cacheBits) {
        codes = new Codes(rules);
        cache = new CostCache(cacheBits);
        shares = new long[codes.size];
        Arrays.setAll(shares, CostCache::share);
    }

    long hash(int[] secrets) {
        long hash = 0;
        for (int secret : secrets) {
            hash += shares[secret];
        }
        return hash;
    }
}
