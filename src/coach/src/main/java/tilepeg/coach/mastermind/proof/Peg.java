package tilepeg.coach.mastermind.proof;

import java.util.OptionalInt;

/**
 * A peg that an argument speaks of.
 *
 * @param hole counted from 0, where it matters
 * @param isFurther whether it is meant as one more of its colour, beyond those that are agreed on
 */
public record Peg(int colour, OptionalInt hole, boolean isFurther) {
    static Peg of(int colour) {
        return new Peg(colour, OptionalInt.empty(), false);
    }
}
