package tilepeg.coach.mastermind.solver;

import tilepeg.engine.mastermind.Code;

/**
 * The coach's guess for a position.
 *
 * @param expected the guesses still to make, this one included
 * @param exact whether {@code expected} is more than an estimate. If the aim is the fewest guesses, the guess is then proved best
 */
public record Advice(Code guess, int remaining, double expected, boolean exact, Aim aim) {
    /** What the guess was chosen for. */
    public enum Aim {
        FEWEST_GUESSES,
        /** It is about as good as the best, and more like what a person would play. */
        NATURAL,
        /** The guess with the best average could lose within the limit, and this one cannot. */
        SURE_WIN,
        /** No guess wins for sure in the last two turns, and this one wins most often. */
        BEST_CHANCE
    }
}
