/** Finds the best guess: exactly where it can, and by estimate elsewhere. */
@NullMarked
package tilepeg.coach.mastermind.solver;

import org.jspecify.annotations.NullMarked;
