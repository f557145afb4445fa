package tilepeg.coach.mastermind.solver;

import tilepeg.engine.mastermind.Code;

/**
 * The coach's guess for a position.
 *
 * @param expected the guesses still to make, this one included
 * @param exact whether the guess is proved best, and {@code expected} is more than an estimate
 * @param playsSafe whether the guess with the best average was passed over, since it could lose and this one cannot
 */
public record Advice(Code guess, int remaining, double expected, boolean exact, boolean playsSafe) {}
