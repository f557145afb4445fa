/** Finds the best guess: exactly where it can, and by estimate elsewhere. */
package tilepeg.coach.mastermind.solver;
