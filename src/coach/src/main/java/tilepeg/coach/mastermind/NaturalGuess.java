package tilepeg.coach.mastermind;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import tilepeg.coach.mastermind.proof.Knowledge;
import tilepeg.coach.mastermind.solver.Codes;

/** Looks for the guess that a person would think of: one that could win, or else one that goes against the fewest facts. */
final class NaturalGuess {
    private static final int MOST_TRIED = 1300;

    private NaturalGuess() {}

    /** The most natural of those that pass a test and are more natural than a given one. */
    static OptionalInt insteadOf(int guess, Codes codes, int[] secrets, IntPredicate isGoodEnough) {
        Knowledge known = Knowledge.of(codes, secrets);
        IntUnaryOperator strangeness =
                code -> Arrays.binarySearch(secrets, code) >= 0 ? 0 : 1 + known.slipsOf(codes, code);
        int tried = 0;
        for (int degree = 0; degree < strangeness.applyAsInt(guess); degree++) {
            for (int code = 0; code < codes.size && tried < MOST_TRIED; code++) {
                if (strangeness.applyAsInt(code) == degree) {
                    tried++;
                    if (isGoodEnough.test(code)) {
                        return OptionalInt.of(code);
                    }
                }
            }
        }
        return OptionalInt.empty();
    }
}
