package tilepeg.coach.mastermind.deduction;

import java.util.BitSet;
import java.util.List;
import tilepeg.coach.mastermind.proof.Claim;
import tilepeg.coach.mastermind.proof.Knowledge;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Rules;

/** What every set of a game's rows proves. A set is a number with a bit for each row. */
final class Evidence {
    private final long[] places;
    private final long[] reached;
    private final long[] missed;
    private final Rules rules;
    private final int rows;

    /** Files each code under the rows that it fits, and then hands each set's codes down to all its subsets. */
    Evidence(Codes codes, List<Clue> clues) {
        rules = codes.rules;
        rows = clues.size();
        places = new long[1 << rows];
        reached = new long[1 << rows];
        missed = new long[1 << rows];
        int[] guesses = clues.stream().map(Clue::guess).mapToInt(codes::number).toArray();
        int[] outcomes =
                clues.stream().map(Clue::feedback).mapToInt(Codes::outcome).toArray();
        for (int code = 0; code < codes.size; code++) {
            int fitted = 0;
            for (int row = 0; row < rows; row++) {
                fitted |= codes.outcome(guesses[row], code) == outcomes[row] ? 1 << row : 0;
            }
            places[fitted] |= codes.places[code];
            reached[fitted] |= codes.amounts[code];
            missed[fitted] |= ~codes.amounts[code];
        }
        List.of(places, reached, missed).forEach(Evidence::handDown);
    }

    static List<Integer> rowsOf(int set) {
        return BitSet.valueOf(new long[] {set}).stream().boxed().toList();
    }

    Knowledge from(int set) {
        return Knowledge.ofUnions(rules, places[set], reached[set], missed[set]);
    }

    Knowledge fromAll() {
        return from(places.length - 1);
    }

    /** The first of the smallest sets that prove a claim, which all the rows must. */
    int smallestProof(Claim claim) {
        for (int size = 1; ; size++) {
            for (int set = (1 << size) - 1; set < places.length; set = nextOfItsSize(set)) {
                if (from(set).proves(claim)) {
                    return set;
                }
            }
        }
    }

    /** Gosper's step: the lowest run of bits gives its highest to the next place, and the others drop to the bottom. */
    private static int nextOfItsSize(int set) {
        int lowest = Integer.lowestOneBit(set);
        int carried = set + lowest;
        int dropped = ((set ^ carried) >>> 2) / lowest;
        return carried | dropped;
    }

    private static void handDown(long[] words) {
        for (int bit = 1; bit < words.length; bit <<= 1) {
            for (int set = 0; set < words.length; set++) {
                words[set] |= words[set | bit];
            }
        }
    }
}
