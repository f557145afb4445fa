package tilepeg.coach.mastermind.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilepeg.coach.concurrent.Deadline;
import tilepeg.coach.concurrent.WorkerPool;

/**
 * Finds the least cost of a set of secrets: the guesses that it takes, summed over all of them. It is branch and bound
 * over partitions, as in Koyama and Lai 1993 and Ville 2013. One thread's own, though it may hand work to a pool.
 */
public final class OptimalSearch {
    private static final int NO_LIMIT = Integer.MAX_VALUE / 2;

    /** Below these, waking another thread costs more than it saves. */
    private static final int SECRETS_WORTH_SHARING = 20;

    private static final int GUESSES_WORTH_SHARING = 12;

    private final Solver solver;
    private final Codes codes;
    private final Deadline deadline;
    private final Bounds bounds;
    private final List<OptimalSearch> workerSearches = new ArrayList<>();
    private @Nullable WorkerPool workers;
    private DoubleConsumer progress = share -> {};
    private int rootSize;

    public OptimalSearch(Solver solver, Deadline deadline) {
        this.solver = solver;
        this.deadline = deadline;
        codes = solver.codes;
        bounds = new Bounds(codes, solver.hashShares, deadline);
    }

    /** Shares the wider sets out among these threads. */
    public OptimalSearch with(WorkerPool threads) {
        if (threads.size() > 1) {
            workers = threads;
            Stream.generate(() -> new OptimalSearch(solver, deadline))
                    .limit(threads.size())
                    .forEach(workerSearches::add);
        }
        return this;
    }

    /** Reports the share of the guesses for a set of this size that has been searched. */
    public OptimalSearch reporting(int secrets, DoubleConsumer listener) {
        rootSize = secrets;
        progress = listener;
        return this;
    }

    /** The cost with the best play. */
    public int cost(int[] secrets) {
        return cost(secrets, NO_LIMIT);
    }

    /** The cost of a given first guess, with the best play after it. */
    public int costOf(int guess, int[] secrets) {
        return secrets.length
                + Stream.of(codes.split(guess, secrets)).mapToInt(this::cost).sum();
    }

    /** A guess of the least cost, which may be the secret if any such does. It never depends on cache or threads. */
    public int bestGuess(int[] secrets) {
        if (secrets.length <= 2) {
            return secrets[0];
        }
        int limit = cost(secrets) + 1;
        Bounds.Shortlist shortlist = bounds.shortlist(secrets, limit);
        return shortlist.contenders().stream()
                .map(Bounds.Contender::guess)
                .sorted(Comparator.comparing(guess -> Arrays.binarySearch(secrets, guess) < 0))
                .filter(guess -> costOf(guess, secrets, shortlist.branches(), limit) < limit)
                .findFirst()
                .orElseThrow();
    }

    /** Tells the first guesses that cost at most so much. */
    public IntPredicate costsAtMost(int most, int[] secrets) {
        return guess -> costOf(guess, secrets, codes.win, most + 1) <= most;
    }

    /** The cost if it is below the limit, and otherwise a lower bound that is not. */
    private int cost(int[] secrets, int limit) {
        if (secrets.length <= 2) {
            return 2 * secrets.length - 1;
        }
        long hash = solver.hash(secrets);
        int fact = fact(secrets, hash);
        int floor = CostCache.bound(fact);
        if (CostCache.isExact(fact) || floor >= limit) {
            return floor;
        }
        deadline.check();
        int cost = search(secrets, floor, limit);
        solver.cache.put(hash, CostCache.fact(cost, cost < limit));
        return cost;
    }

    private int search(int[] secrets, int floor, int limit) {
        Bounds.Shortlist shortlist = bounds.shortlist(secrets, limit);
        List<Bounds.Contender> contenders = shortlist.contenders();
        int least = shortlist.boundOfTheRest();
        for (int index = 0; index < contenders.size() && least > floor; index++) {
            // The first guess is searched alone, since it sets the limit that makes the others cheap.
            if (workers != null
                    && index > 0
                    && secrets.length >= SECRETS_WORTH_SHARING
                    && contenders.size() - index >= GUESSES_WORTH_SHARING) {
                return searchTogether(workers, secrets, shortlist, index, least, limit);
            }
            least = tryContender(contenders.get(index), secrets, shortlist.branches(), least, limit);
            report(secrets, index, contenders.size());
        }
        return least;
    }

    private int searchTogether(
            WorkerPool threads, int[] secrets, Bounds.Shortlist shortlist, int from, int leastSoFar, int limit) {
        AtomicInteger least = new AtomicInteger(leastSoFar);
        int count = shortlist.contenders().size();
        threads.share(count - from, (worker, index) -> {
            Bounds.Contender contender = shortlist.contenders().get(from + index);
            least.accumulateAndGet(
                    workerSearches
                            .get(worker)
                            .tryContender(contender, secrets, shortlist.branches(), least.get(), limit),
                    Math::min);
            report(secrets, from + index, count);
        });
        return least.get();
    }

    private void report(int[] secrets, int index, int count) {
        if (secrets.length == rootSize) {
            progress.accept((index + 1.0) / count);
        }
    }

    /** The lesser of the least so far and this guess's cost, or of their bounds while none is below the limit. */
    private int tryContender(Bounds.Contender contender, int[] secrets, int branches, int least, int limit) {
        int toBeat = Math.min(least, limit);
        return Math.min(
                least,
                contender.bound() >= toBeat ? contender.bound() : costOf(contender.guess(), secrets, branches, toBeat));
    }

    /** Raises the parts' bounds in three ever dearer rounds, and stops as soon as their sum reaches the limit. */
    private int costOf(int guess, int[] secrets, int branches, int limit) {
        int[][] parts = codes.split(guess, secrets);
        int[] floors = new int[parts.length];
        long[] hashes = new long[parts.length];
        int total = secrets.length;
        int unsettledParts = 0;
        for (int part = 0; part < parts.length; part++) {
            floors[part] = Bounds.bySize(parts[part].length, branches);
            if (parts[part].length > 2) {
                unsettledParts++;
                hashes[part] = solver.hash(parts[part]);
                floors[part] = Math.max(floors[part], CostCache.bound(solver.cache.get(hashes[part])));
            }
            total += floors[part];
        }
        for (int part = 0; part < unsettledParts && total < limit; part++) {
            int floor = Math.max(floors[part], CostCache.bound(fact(parts[part], hashes[part])));
            total += floor - floors[part];
            floors[part] = floor;
        }
        for (int part = unsettledParts - 1; part >= 0 && total < limit; part--) {
            total += cost(parts[part], limit - total + floors[part]) - floors[part];
        }
        return total;
    }

    private int fact(int[] secrets, long hash) {
        int fact = solver.cache.get(hash);
        if (fact == 0) {
            fact = bounds.byOutcomes(secrets);
            solver.cache.put(hash, fact);
        }
        return fact;
    }
}
