package tilepeg.coach.mastermind.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.engine.mastermind.Rules;

/**
 * All that notes can hold, in the words of {@link Bits}. Immutable. A change that changes nothing returns the same object.
 *
 * @param sure the places that the code has
 * @param possible those that it may have
 * @param has the copies that it has
 * @param mayHave those that it may have
 */
public record Knowledge(Rules rules, long sure, long possible, long has, long mayHave) {
    /** What the rules alone say. */
    static Knowledge blank(Rules rules) {
        long possible = 0;
        long mayHave = 0;
        for (int colour = 1; colour <= rules.colours(); colour++) {
            possible |= Bits.lowest(Bits.placesOf(colour), rules.pegs());
            mayHave |= Bits.copies(colour, rules.repeats() ? rules.pegs() : 1);
        }
        return new Knowledge(rules, 0, possible, 0, mayHave);
    }

    /** What some codes have in common. */
    public static Knowledge of(Codes codes, int[] some) {
        long places = 0;
        long reached = 0;
        long missed = 0;
        for (int code : some) {
            places |= codes.places[code];
            reached |= codes.amounts[code];
            missed |= ~codes.amounts[code];
        }
        return ofUnions(codes.rules, places, reached, missed);
    }

    /** The same from the places that any of them has, the copies that any has, and those that any lacks. */
    public static Knowledge ofUnions(Rules rules, long places, long reached, long missed) {
        return new Knowledge(rules, Bits.alone(places), places, ~missed, reached);
    }

    public boolean canBe(int hole, int colour) {
        return (possible & Bits.place(hole, colour)) != 0;
    }

    public int least(int colour) {
        return Long.bitCount(has & Bits.copiesOf(colour));
    }

    public int most(int colour) {
        return Long.bitCount(mayHave & Bits.copiesOf(colour));
    }

    public boolean proves(Claim claim) {
        return switch (claim.kind()) {
            case IS -> (sure & Bits.place(claim.hole(), claim.colour())) != 0;
            case NOT -> !canBe(claim.hole(), claim.colour());
            case COUNT -> least(claim.colour()) >= claim.least() && most(claim.colour()) <= claim.most();
        };
    }

    /** In how many pegs, of its own or that it lacks, a code goes against what is known. A wrong colour counts twice. */
    public int slipsOf(Codes codes, int code) {
        return Long.bitCount(codes.places[code] & ~possible)
                + Long.bitCount(codes.amounts[code] & ~mayHave)
                + Long.bitCount(has & ~codes.amounts[code]);
    }

    /** Whether a code goes against nothing that is known. */
    boolean allows(Codes codes, int code) {
        return (codes.places[code] & ~possible) == 0
                && (sure & ~codes.places[code]) == 0
                && (codes.amounts[code] & ~mayHave) == 0
                && (has & ~codes.amounts[code]) == 0;
    }

    Knowledge with(Claim claim) {
        int colour = claim.colour();
        return switch (claim.kind()) {
            case IS -> placing(Bits.place(claim.hole(), colour));
            case NOT -> barring(Bits.place(claim.hole(), colour));
            case COUNT ->
                having(Bits.copies(colour, claim.least()))
                        .lacking(Bits.copiesOf(colour) & ~Bits.copies(colour, claim.most()));
        };
    }

    Knowledge and(Knowledge other) {
        return new Knowledge(
                rules, sure | other.sure, possible & other.possible, has | other.has, mayHave & other.mayHave);
    }

    Knowledge placing(long places) {
        return (places & ~sure) == 0 ? this : new Knowledge(rules, sure | places, possible, has, mayHave);
    }

    Knowledge barring(long places) {
        return (places & possible) == 0 ? this : new Knowledge(rules, sure, possible & ~places, has, mayHave);
    }

    /** With a copy come all before it. */
    Knowledge having(long copies) {
        if ((copies & ~has) == 0) {
            return this;
        }
        long more = has;
        for (int colour = 1; colour <= rules.colours(); colour++) {
            long last = Long.highestOneBit(copies & Bits.copiesOf(colour));
            more |= last == 0 ? 0 : (2 * last - 1) & Bits.copiesOf(colour);
        }
        return new Knowledge(rules, sure, possible, more, mayHave);
    }

    /** With a copy go all after it. */
    Knowledge lacking(long copies) {
        if ((copies & mayHave) == 0) {
            return this;
        }
        long fewer = mayHave;
        for (int colour = 1; colour <= rules.colours(); colour++) {
            long first = Long.lowestOneBit(copies & Bits.copiesOf(colour));
            fewer &= ~(-first & Bits.copiesOf(colour));
        }
        return new Knowledge(rules, sure, possible, has, fewer);
    }

    /** Adds what needs no saying: a hole has one colour, and a colour occurs in the holes that it is sure of, and only in those that it may have. */
    Knowledge settled() {
        long open = possible;
        for (int hole = 0; hole < rules.pegs(); hole++) {
            open &= (sure & Bits.placesIn(hole)) == 0 ? -1 : sure | ~Bits.placesIn(hole);
        }
        long least = has;
        long most = 0;
        for (int colour = 1; colour <= rules.colours(); colour++) {
            open &= most(colour) == 0 ? ~Bits.placesOf(colour) : -1;
            least |= Bits.copies(colour, Long.bitCount(sure & Bits.placesOf(colour)));
            most |= mayHave & Bits.copies(colour, Long.bitCount(open & Bits.placesOf(colour)));
        }
        return new Knowledge(rules, sure, open, least, most);
    }

    /** Whether it contradicts itself plainly, once it is settled. */
    boolean isAbsurd() {
        for (int hole = 0; hole < rules.pegs(); hole++) {
            if ((possible & Bits.placesIn(hole)) == 0 || Long.bitCount(sure & Bits.placesIn(hole)) > 1) {
                return true;
            }
        }
        return (sure & ~possible) != 0 || (has & ~mayHave) != 0;
    }

    /** How much is still open. */
    int doubts() {
        return Long.bitCount(possible & ~sure) + Long.bitCount(mayHave & ~has);
    }

    /** What is known beyond something earlier, without what needs no saying. */
    List<Claim> claimsSince(Knowledge earlier) {
        List<Claim> claims = new ArrayList<>();
        Knowledge told = earlier;
        for (Claim claim : Stream.of(
                        Bits.placed(sure).stream()
                                .map(peg -> Claim.is(peg.hole().orElseThrow(), peg.colour())),
                        IntStream.rangeClosed(1, rules.colours()).mapToObj(colour -> countSince(earlier, colour)),
                        Bits.placed(earlier.possible & ~possible).stream()
                                .map(peg -> Claim.not(peg.hole().orElseThrow(), peg.colour())))
                .flatMap(some -> some)
                .toList()) {
            if (!told.proves(claim)) {
                claims.add(claim);
                told = told.with(claim).settled();
            }
        }
        return List.copyOf(claims);
    }

    /** It has the bounds that are new, or both where they meet. That no colour repeats needs no saying. */
    private Claim countSince(Knowledge earlier, int colour) {
        boolean isExact = least(colour) == most(colour) && rules.repeats();
        return Claim.count(
                colour,
                isExact || least(colour) > earlier.least(colour) ? least(colour) : 0,
                isExact || most(colour) < earlier.most(colour) ? most(colour) : Claim.UNBOUNDED);
    }
}
