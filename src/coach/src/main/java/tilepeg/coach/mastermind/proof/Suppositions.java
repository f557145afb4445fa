package tilepeg.coach.mastermind.proof;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tilepeg.coach.concurrent.Deadline;

/** Searches for the shortest supposition that breaks a row. */
final class Suppositions {
    /** With the step that breaks the row, that makes four. */
    private static final int MOST_LOOKS = 3;

    private final List<Row> rows;
    private final Looks looks;

    Suppositions(List<Row> rows, Looks looks) {
        this.rows = rows;
        this.looks = looks;
    }

    /** The claims that are still open, although the rows rule them out. No other could break a row. */
    static List<Claim> refutable(Knowledge known, Knowledge truth) {
        List<Claim> claims = new ArrayList<>();
        for (int colour = 1; colour <= known.rules().colours(); colour++) {
            for (int count = known.least(colour); count < known.most(colour); count++) {
                claims.add(Claim.count(colour, count + 1, Claim.UNBOUNDED));
                claims.add(Claim.count(colour, 0, count));
            }
        }
        for (Peg open : Bits.placed(known.possible() & ~known.sure())) {
            claims.add(Claim.is(open.hole().orElseThrow(), open.colour()));
            claims.add(Claim.not(open.hole().orElseThrow(), open.colour()));
        }
        return claims.stream().filter(claim -> truth.proves(claim.opposite())).toList();
    }

    /** Of the shortest, the one after which the most follows directly. */
    Optional<Look> shortest(Knowledge known, Knowledge truth) {
        List<Claim> claims = refutable(known, truth);
        for (int length = 0; length <= MOST_LOOKS; length++) {
            Optional<Look> best = Optional.empty();
            int fewestDoubts = Integer.MAX_VALUE;
            for (Claim claim : claims) {
                Deadline.throwIfCancelled();
                Optional<List<Look>> way = search(known.with(claim).settled(), length, new HashMap<>());
                int doubts = way.isEmpty()
                        ? Integer.MAX_VALUE
                        : looks.exhaust(known.with(claim.opposite()).settled()).doubts();
                if (doubts < fewestDoubts) {
                    fewestDoubts = doubts;
                    best = way.map(found -> new SupposingLook(claim, found, rows));
                }
            }
            if (best.isPresent()) {
                return best;
            }
        }
        return Optional.empty();
    }

    /** The map has the positions that were searched in vain, and with how many looks. */
    private Optional<List<Look>> search(Knowledge known, int length, Map<Knowledge, Integer> tried) {
        if (known.isAbsurd() || tried.getOrDefault(known, -1) >= length) {
            return Optional.empty();
        }
        tried.put(known, length);
        if (Breach.among(rows, known).isPresent()) {
            return Optional.of(List.of());
        }
        if (length == 0 || !canBreak(known, length)) {
            return Optional.empty();
        }
        for (Look look : looks.light()) {
            Knowledge more = look.learn(known);
            Optional<List<Look>> rest = more == known ? Optional.empty() : search(more.settled(), length - 1, tried);
            if (rest.isPresent()) {
                return rest.map(
                        found -> Stream.concat(Stream.of(look), found.stream()).toList());
            }
        }
        return Optional.empty();
    }

    /** So many looks cannot break a row unless so many rounds of all the looks do. */
    private boolean canBreak(Knowledge start, int rounds) {
        Knowledge known = start;
        for (int round = 0; round < rounds; round++) {
            Knowledge before = known;
            for (Look look : looks.light()) {
                Knowledge more = look.learn(before);
                known = more == before ? known : known.and(more);
            }
            if (known == before) {
                return false;
            }
            known = known.settled();
            if (known.isAbsurd() || Breach.among(rows, known).isPresent()) {
                return true;
            }
        }
        return false;
    }
}
